// Package token issues and checks the tokens of injection endpoints.
package token

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rsa"
	"errors"
	"fmt"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/util/keyutil"
)

// Claims are what a token says.
type Claims struct {
	// Name tells the log whose token it is.
	Name string `json:"name"`
	// Namespace is the one place where its bearer can have objects created.
	Namespace string `json:"namespace"`
	jwt.RegisteredClaims
}

// Validate implements jwt.ClaimsValidator.
func (c Claims) Validate() error {
	if len(validation.IsDNS1123Label(c.Namespace)) > 0 {
		return fmt.Errorf("%q is not the name of a namespace", c.Namespace)
	}
	return nil
}

// Issue signs a token with a PEM private key. With a lifetime of zero it never expires.
func Issue(keyPEM []byte, name, namespace string, now time.Time, lifetime time.Duration) (string, error) {
	claims := Claims{Name: name, Namespace: namespace}
	claims.IssuedAt = jwt.NewNumericDate(now)
	if lifetime != 0 {
		claims.ExpiresAt = jwt.NewNumericDate(now.Add(lifetime))
	}
	if err := claims.Validate(); err != nil {
		return "", err
	}
	key, err := keyutil.ParsePrivateKeyPEM(keyPEM)
	signer, ok := key.(crypto.Signer)
	if err != nil || !ok {
		return "", errors.New("the signing key is not an unencrypted private key in PEM")
	}
	method, err := methodFor(signer.Public())
	if err != nil {
		return "", err
	}
	return jwt.NewWithClaims(method, claims).SignedString(key)
}

func methodFor(key crypto.PublicKey) (jwt.SigningMethod, error) {
	switch k := key.(type) {
	case *rsa.PublicKey:
		return jwt.SigningMethodRS256, nil
	case *ecdsa.PublicKey:
		if k.Curve == elliptic.P256() {
			return jwt.SigningMethodES256, nil
		}
	}
	return nil, errors.New("the key must be RSA, or ECDSA on the curve P-256")
}

// Verifier checks tokens against public keys.
type Verifier struct {
	keys    jwt.VerificationKeySet
	methods []string
}

// NewVerifier trusts each public key in keysPEM. Two of them allow for a change of key.
func NewVerifier(keysPEM []byte) (*Verifier, error) {
	keys, err := keyutil.ParsePublicKeysPEM(keysPEM)
	if err != nil {
		key, err := jwt.ParseRSAPublicKeyFromPEM(keysPEM) // This one knows PKCS #1.
		if err != nil {
			return nil, errors.New("it holds no RSA or ECDSA public key in PEM")
		}
		keys = []any{key}
	}
	v := &Verifier{}
	for _, key := range keys {
		method, err := methodFor(key)
		if err != nil {
			return nil, err
		}
		v.keys.Keys, v.methods = append(v.keys.Keys, key), append(v.methods, method.Alg())
	}
	return v, nil
}

// Verify returns the claims of a token that is signed by a trusted key and has not expired.
func (v *Verifier) Verify(token string) (Claims, error) {
	if token == "" {
		return Claims{}, errors.New("there is no token")
	}
	var claims Claims
	_, err := jwt.ParseWithClaims(token, &claims, func(*jwt.Token) (any, error) { return v.keys, nil }, jwt.WithValidMethods(v.methods))
	if err != nil {
		return Claims{}, err
	}
	return claims, nil
}

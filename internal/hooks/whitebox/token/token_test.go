package token

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	. "github.com/onsi/gomega"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func block(kind string, der []byte) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})
}

func public(key crypto.Signer) []byte {
	return block("PUBLIC KEY", must(x509.MarshalPKIXPublicKey(key.Public())))
}

func private(key crypto.Signer) []byte {
	return block("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(key)))
}

func newKey(curve elliptic.Curve) *ecdsa.PrivateKey {
	return must(ecdsa.GenerateKey(curve, rand.Reader))
}

func TestEveryKeyFormat(t *testing.T) {
	g := NewWithT(t)
	rsaKey, ecKey := must(rsa.GenerateKey(rand.Reader, 2048)), newKey(elliptic.P256())
	for _, test := range []struct {
		private, public []byte
		algorithm       string
	}{
		{block("RSA PRIVATE KEY", x509.MarshalPKCS1PrivateKey(rsaKey)), public(rsaKey), "RS256"},
		{private(rsaKey), block("RSA PUBLIC KEY", x509.MarshalPKCS1PublicKey(&rsaKey.PublicKey)), "RS256"},
		{append(block("EC PARAMETERS", nil), block("EC PRIVATE KEY", must(x509.MarshalECPrivateKey(ecKey)))...), public(ecKey), "ES256"},
		{private(ecKey), append(public(rsaKey), public(ecKey)...), "ES256"},
	} {
		signed := must(Issue(test.private, "ci", "shop", time.Unix(1000, 0), 0))
		parsed, _, err := jwt.NewParser().ParseUnverified(signed, jwt.MapClaims{})
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(parsed.Method.Alg()).To(Equal(test.algorithm))
		g.Expect(parsed.Claims).To(Equal(jwt.MapClaims{"name": "ci", "namespace": "shop", "iat": 1000.0}))
		g.Expect(must(NewVerifier(test.public)).Verify(signed)).To(HaveField("Namespace", "shop"))
	}
	g.Expect(Issue(public(ecKey), "ci", "shop", time.Now(), 0)).Error().To(MatchError(ContainSubstring("not an unencrypted private key")))
	g.Expect(Issue(private(newKey(elliptic.P384())), "ci", "shop", time.Now(), 0)).Error().To(MatchError(ContainSubstring("P-256")))
	g.Expect(NewVerifier([]byte("text"))).Error().To(MatchError(ContainSubstring("no RSA or ECDSA public key")))
}

func TestVerifyRefuses(t *testing.T) {
	key := newKey(elliptic.P256())
	claims := jwt.MapClaims{"name": "ci", "namespace": "shop"}
	sign := func(method jwt.SigningMethod, claims jwt.MapClaims, key any) string {
		return must(jwt.NewWithClaims(method, claims).SignedString(key))
	}
	for want, signed := range map[string]string{
		"there is no token":               "",
		"malformed":                       "a.b",
		"expired":                         must(Issue(private(key), "ci", "shop", time.Now().Add(-time.Hour), time.Minute)),
		"signing method none is invalid":  sign(jwt.SigningMethodNone, claims, jwt.UnsafeAllowNoneSignatureType),
		"signing method HS256 is invalid": sign(jwt.SigningMethodHS256, claims, public(key)),
		"signature is invalid":            sign(jwt.SigningMethodES256, claims, newKey(elliptic.P256())),
		"not the name of a namespace":     sign(jwt.SigningMethodES256, jwt.MapClaims{"name": "ci"}, key),
	} {
		NewWithT(t).Expect(must(NewVerifier(public(key))).Verify(signed)).Error().To(MatchError(ContainSubstring(want)))
	}
}

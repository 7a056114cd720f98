package handler

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr/funcr"
	. "github.com/onsi/gomega"
	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
	logf "sigs.k8s.io/controller-runtime/pkg/log"

	"kazk.dev/cnat/internal/hooks/whitebox/config"
)

func TestMutualTLS(t *testing.T) {
	g := NewWithT(t)
	file := func(content []byte) config.File {
		path := filepath.Join(t.TempDir(), "file.pem")
		g.Expect(os.WriteFile(path, content, 0o600)).To(Succeed())
		return config.File{Path: path, At: config.Position{File: "c.yaml", Line: 7, Key: "key"}}
	}
	certFile := func(c *x509.Certificate) config.File {
		return file(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: c.Raw}))
	}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	g.Expect(err).NotTo(HaveOccurred())
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	g.Expect(err).NotTo(HaveOccurred())
	client, err := cert.NewSelfSignedCACert(cert.Config{CommonName: "client"}, key)
	g.Expect(err).NotTo(HaveOccurred())

	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, r.TLS.PeerCertificates[0].Subject.CommonName)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.TLS = &tls.Config{ClientAuth: tls.RequireAndVerifyClientCert, ClientCAs: x509.NewCertPool()}
	server.TLS.ClientCAs.AddCert(client)
	server.StartTLS()
	defer server.Close()
	call := func(ca, certificate, key config.File) ([]byte, error) {
		caller, err := New(config.Handler{Timeout: time.Minute, HTTP: &config.HTTP{URL: server.URL, CA: ca, Cert: certificate, Key: key}})
		if err != nil {
			return nil, err
		}
		return caller.Call(t.Context(), nil)
	}

	ca, none := certFile(server.Certificate()), config.File{}
	g.Expect(call(ca, certFile(client), file(keyPEM))).To(BeEquivalentTo("client"))
	g.Expect(call(ca, none, none)).Error().To(HaveOccurred())
	g.Expect(call(none, certFile(client), file(keyPEM))).Error().To(MatchError(ContainSubstring("x509")))
	g.Expect(call(file(nil), none, none)).Error().To(MatchError(HavePrefix("c.yaml:7: key: ")))
	g.Expect(call(ca, certFile(client), file(nil))).Error().To(MatchError(HavePrefix("c.yaml:7: key: ")))
}

func TestDebugLogsNoSecret(t *testing.T) {
	g := NewWithT(t)
	const request = `{"references":[{"kind":"Secret","metadata":{"name":"db"},"data":{"k":"aHVudGVyMjI="}}]}`
	logOf := func(debug bool) string {
		var lines strings.Builder
		ctx := logf.IntoContext(t.Context(), funcr.NewJSON(func(line string) { lines.WriteString(line) }, funcr.Options{}))
		caller, err := New(config.Handler{Debug: debug, Timeout: time.Minute, Exec: &config.Exec{
			Command: "sh", Env: []string{"API_TOKEN=swordfish"},
			Args: []string{"-xc", `in=$(cat); echo "{\"copy\":\"hunter22 $API_TOKEN\",\"echo\":$in}"`},
		}})
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(caller.Call(ctx, []byte(request))).To(ContainSubstring("hunter22 swordfish"))
		return lines.String()
	}
	safe := And(
		ContainSubstring("Hook input"), ContainSubstring("Hook stderr"), ContainSubstring("Hook output"),
		ContainSubstring(`"name":"db"`), Not(MatchRegexp("hunter22|aHVudGVyMjI|swordfish")),
	)
	t.Setenv(debugVariable, "")
	g.Expect(logOf(false)).To(BeEmpty())
	g.Expect(logOf(true)).To(safe)
	t.Setenv(debugVariable, "1")
	g.Expect(logOf(false)).To(safe)
}

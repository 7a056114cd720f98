// Package handler turns a handler of the config file into a way to call its hook.
package handler

import (
	"crypto/tls"
	"os"

	"k8s.io/client-go/util/cert"

	"kazk.dev/cnat/internal/hooks/exechook"
	"kazk.dev/cnat/internal/hooks/hook"
	"kazk.dev/cnat/internal/hooks/httphook"
	"kazk.dev/cnat/internal/hooks/whitebox/config"
)

// debugVariable turns debug on for every handler, unless it is empty.
const debugVariable = "WHITEBOX_DEBUG"

// New returns the Caller that h describes.
func New(h config.Handler) (hook.Caller, error) {
	debug := h.Debug || os.Getenv(debugVariable) != ""
	env := os.Environ()
	var caller hook.Caller
	if exec := h.Exec; exec != nil {
		env = append(env, exec.Env...)
		caller = exechook.Caller{
			Command: exec.Command, Args: exec.Args, Env: exec.Env, Dir: exec.WorkingDir,
			Timeout: h.Timeout, LogStderr: exec.LogStderr || debug,
		}
	} else {
		tlsConfig, err := clientTLS(h.HTTP)
		if err != nil {
			return nil, err
		}
		if caller, err = httphook.New(httphook.Options{URL: h.HTTP.URL, Timeout: h.Timeout, TLS: tlsConfig}); err != nil {
			return nil, err
		}
	}
	if debug {
		return hook.Debug(caller, env...), nil
	}
	return caller, nil
}

func clientTLS(h *config.HTTP) (*tls.Config, error) {
	tlsConfig := &tls.Config{MinVersion: tls.VersionTLS12}
	if h.CA.Path != "" {
		roots, err := cert.NewPool(h.CA.Path)
		if err != nil {
			return nil, h.CA.At.Errorf("%w", err)
		}
		tlsConfig.RootCAs = roots
	}
	if h.Cert.Path != "" {
		// Each new connection reads the pair again, so it can be renewed in place.
		tlsConfig.GetClientCertificate = func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
			pair, err := tls.LoadX509KeyPair(h.Cert.Path, h.Key.Path)
			return &pair, err
		}
		if _, err := tlsConfig.GetClientCertificate(nil); err != nil {
			return nil, h.Cert.At.Errorf("%w", err)
		}
	}
	return tlsConfig, nil
}

package runner

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// Hosts lists where webhooks may be. The zero value allows none.
type Hosts struct{ patterns []*url.URL }

// Add allows HOST or *.DOMAIN, on any port unless :PORT follows.
func (h *Hosts) Add(pattern string) error {
	u, err := url.Parse("//" + strings.ToLower(pattern))
	if err != nil || !strings.EqualFold(u.Host, pattern) || strings.TrimPrefix(u.Hostname(), "*.") == "" ||
		strings.Contains(strings.TrimPrefix(u.Host, "*."), "*") {
		return fmt.Errorf("%q is not HOST, HOST:PORT or *.DOMAIN", pattern)
	}
	h.patterns = append(h.patterns, u)
	return nil
}

// Allow reports whether u is on a listed host.
func (h *Hosts) Allow(u *url.URL) bool {
	host := strings.ToLower(u.Hostname())
	port := cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
	return slices.ContainsFunc(h.patterns, func(pattern *url.URL) bool {
		domain, isWildcard := strings.CutPrefix(pattern.Hostname(), "*")
		// An IPv6 address can be given any ending, as its zone.
		inDomain := isWildcard && strings.HasSuffix(host, domain) && !strings.ContainsAny(host, ":%")
		return (inDomain || host == pattern.Hostname()) && cmp.Or(pattern.Port(), port) == port
	})
}

package config

import (
	"cmp"
	"strings"
	"time"

	"kazk.dev/cnat/internal/hooks/httphook"
)

const defaultTimeout = time.Minute

// readHandler reads n, whose fields are f.
func readHandler(n node, f fields, early bool) Handler {
	var h Handler
	var options fields
	switch exec, http := f["exec"], f["http"]; {
	case exec.isSet() && http.isSet():
		n.fail("has both exec and http: keep one")
		return h
	case exec.isSet():
		options = exec.fields("command", "args", "env", "workingDir", "timeout", "debug")
		h.Exec = readExec(options)
		h.Exec.LogStderr = !early
	case http.isSet():
		options = http.fields("url", "tls", "timeout", "debug")
		h.HTTP = readHTTP(options)
	default:
		if !exec.broken {
			n.fail("needs exec or http")
		}
		return h
	}
	h.Timeout, h.Debug = cmp.Or(options["timeout"].duration(), defaultTimeout), options["debug"].boolean()
	return h
}

func readExec(f fields) *Exec {
	exec := &Exec{Command: f["command"].required().text(), WorkingDir: f["workingDir"].text()}
	for _, arg := range f["args"].list() {
		exec.Args = append(exec.Args, arg.text())
	}
	for _, variable := range f["env"].entries(func(a, b string) bool { return a == b }) {
		if variable.key == "" || strings.Contains(variable.key, "=") {
			variable.value.fail("is not the name of a variable")
		}
		exec.Env = append(exec.Env, variable.key+"="+variable.value.text())
	}
	return exec
}

func readHTTP(f fields) *HTTP {
	tls := f["tls"].fields("certFile", "keyFile", "caCertFile")
	http := &HTTP{
		URL:  f["url"].required().text(),
		Cert: tls["certFile"].file(), Key: tls["keyFile"].file(), CA: tls["caCertFile"].file(),
	}
	if _, err := httphook.New(httphook.Options{URL: http.URL}); http.URL != "" && err != nil {
		f["url"].fail("%v", err)
	}
	if (http.Cert.Path == "") != (http.Key.Path == "") {
		f["tls"].fail("needs both certFile and keyFile, or neither")
	}
	return http
}

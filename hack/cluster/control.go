package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
)

const controlSocket = "control.sock"

// call sends a request to the supervisor and returns the body of its reply.
func (s stateDir) call(ctx context.Context, method, path string, body io.Reader) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, "http://supervisor"+path, body)
	if err != nil {
		return nil, err
	}
	transport := &http.Transport{DialContext: s.dialSupervisor, DisableKeepAlives: true}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	reply, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = errors.New(string(bytes.TrimSpace(reply)))
	}
	return reply, err
}

// dialSupervisor goes through an open directory, since the path of a socket may be only 107 bytes long.
func (s stateDir) dialSupervisor(ctx context.Context, _, _ string) (net.Conn, error) {
	dir, err := os.Open(s.path())
	if err != nil {
		return nil, err
	}
	defer func() { _ = dir.Close() }()
	return new(net.Dialer).DialContext(ctx, "unix", pathOf(dir)+"/"+controlSocket)
}

// pathOf is a short path to an open file, which works even when a mount hides the file.
func pathOf(file *os.File) string { return fmt.Sprintf("/proc/self/fd/%d", file.Fd()) }

func (s stateDir) restart(ctx context.Context, component string, flags []string) error {
	body, err := json.Marshal(flags)
	if err != nil {
		return err
	}
	if _, err := s.call(ctx, http.MethodPost, "/restart/"+component, bytes.NewReader(body)); err != nil {
		return fmt.Errorf("restart %s: %w", component, err)
	}
	return nil
}

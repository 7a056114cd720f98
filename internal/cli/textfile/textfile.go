// Package textfile reads a text file the same whichever editor saved it.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that Read takes.
const MaxBytes = 16 << 20

// ErrTooBig is the error for a file larger than MaxBytes.
var ErrTooBig = fmt.Errorf("it is larger than %d MiB", MaxBytes>>20)

// Read returns all of r without its byte order mark, and in UTF-8 if that mark was UTF-16's. Other bytes are kept.
func Read(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxBytes {
		return "", ErrTooBig
	}
	// The decoder would hide invalid UTF-8 after this mark behind U+FFFD.
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}

// UnixLines makes every CRLF, and every lone CR, a line feed.
func UnixLines(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

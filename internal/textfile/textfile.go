// Package textfile reads a text file the same whichever editor saved it.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that this package reads.
const MaxBytes = 16 << 20

// ErrTooBig is the error for a file larger than MaxBytes.
var ErrTooBig = fmt.Errorf("it is larger than %d MiB", MaxBytes>>20)

// Read is ReadVerbatim with a line feed at the end of each line, whatever stood there.
func Read(r io.Reader) ([]byte, error) {
	text, err := ReadVerbatim(r)
	if err != nil {
		return nil, err
	}
	return []byte(UnixLines(text)), nil
}

// ReadFile is Read for a named file. Its errors name the file.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

// ReadVerbatim returns all of r without its byte order mark, and in UTF-8 if that mark was UTF-16's.
// Other bytes are kept.
func ReadVerbatim(r io.Reader) (string, error) {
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

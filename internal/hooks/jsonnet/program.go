// Package jsonnet evaluates hooks written in Jsonnet.
//
// go-jsonnet cannot be cancelled, has no memory limit and imports any file. So programs run in
// worker processes that can be killed, and import only from where they came from.
package jsonnet

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Program is a main file and the place that it may import from. It does not change once made.
type Program struct {
	origin origin
	id     [sha256.Size]byte
}

// An origin is a Program as it is sent to a worker.
type origin struct {
	Main string
	// Either Files holds the contents, or Dir names the directory that does.
	Files map[string][]byte
	Dir   string
	// Place says what Files or Dir is, in errors.
	Place string
}

func newProgram(o origin) *Program {
	encoded, _ := json.Marshal(o) // Strings and bytes always encode, and keys come sorted.
	return &Program{origin: o, id: sha256.Sum256(encoded)}
}

// Digest is the same for programs with the same contents, or from the same file.
func (p *Program) Digest() string { return hex.EncodeToString(p.id[:]) }

// Inline returns a program that is one text and can import nothing. Errors call it name.
func Inline(name, source string) *Program {
	return newProgram(origin{Main: name, Files: map[string][]byte{name: []byte(source)}, Place: "inline source"})
}

// FromFiles returns the program in a flat set of files, such as a ConfigMap, that errors call place.
// The main file is the only one that ends in .jsonnet, or else main.jsonnet.
func FromFiles(place string, files map[string][]byte) (*Program, error) {
	names := slices.Sorted(maps.Keys(files))
	mains := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return extension(name) != ".jsonnet" })
	main := "main.jsonnet"
	if len(mains) == 1 {
		main = mains[0]
	}
	if _, ok := files[main]; !ok {
		return nil, &Error{fmt.Sprintf("%s needs either one key that ends in .jsonnet or the key main.jsonnet, but has %q", place, names)}
	}
	return newProgram(origin{Main: main, Files: files, Place: place}), nil
}

// FromDirectory returns the program in the file name of dir. The files are read at each evaluation.
func FromDirectory(dir, name string) (*Program, error) {
	const place = "the recipe directory"
	if strings.HasPrefix(name, "/") || slices.Contains(strings.Split(name, "/"), "..") {
		return nil, &Error{fmt.Sprintf(`file %q is refused: the name must be a path inside %s, without ".."`, name, place)}
	}
	return newProgram(origin{Main: name, Dir: dir, Place: place}), nil
}

// Error is a fault of the program itself: it cannot be read, does not parse, fails, or exceeds a limit.
type Error struct{ message string }

func (e *Error) Error() string { return e.message }

// IsError reports whether err is, or wraps, an Error.
func IsError(err error) bool {
	_, ok := errors.AsType[*Error](err)
	return ok
}

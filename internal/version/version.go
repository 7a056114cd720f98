// Package version tells which build of cnat this is.
package version

import "runtime/debug"

// version is set by the Makefile, through the linker.
var version string

// String returns the version that the build was given, else the one that Go recorded.
func String() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}

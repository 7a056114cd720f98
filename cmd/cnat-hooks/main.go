// Command cnat-hooks runs controllers that are scripts, HTTP endpoints or Jsonnet.
package main

import (
	"os"

	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	// Lets a kubeconfig use any of client-go's authentication plugins.
	_ "k8s.io/client-go/plugin/pkg/client/auth"

	"kazk.dev/cnat/internal/hooks/command"
)

func main() {
	streams := command.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	os.Exit(command.Main(signals.SetupSignalHandler(), os.Args, streams))
}

package command

import (
	"cmp"
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/util/cert"

	"kazk.dev/cnat/internal/hooks/whitebox/manifest"
	"kazk.dev/cnat/internal/textfile"
)

func printManifest(_ context.Context, in *invocation) error {
	path := defaultConfig
	bindConfig(in.flags, &path)
	options := manifest.Options{Now: time.Now()}
	in.flags.StringVar(&options.Image, "image", "", "Also print RBAC, webhook configurations and a Deployment of this `image`, "+
		"whose entrypoint runs cnat-hooks with the config.")
	in.flags.StringVar(&options.Name, "name", "", "The `name` of those objects. The default is the config's, or its first controller's.")
	in.flags.StringVar(&options.Namespace, "namespace", metav1.NamespaceDefault, "Their `namespace`.")
	service := in.flags.String("service-name", "", "The same as -name `name`, for use with -ca-bundle.")
	in.flags.StringVar(&options.Namespace, "service-namespace", metav1.NamespaceDefault, "The same as -namespace `namespace`.")
	caFile := in.flags.String("ca-bundle", "", "Print webhook configurations that trust this PEM `file`, and make no certificate.")
	if err := in.parseFlags(); err != nil {
		return err
	}
	file, err := loadConfig(in, path)
	if err != nil {
		return err
	}

	options.Name = cmp.Or(*service, options.Name, file.Name)
	if options.Image != "" || *caFile != "" {
		if len(validation.IsDNS1035Label(options.Name)) > 0 {
			return usagef("%q cannot name a Service: set -name to lower-case letters, digits and dashes", options.Name)
		}
		if len(validation.IsDNS1123Label(options.Namespace)) > 0 {
			return usagef("%q is not the name of a namespace", options.Namespace)
		}
	} else if len(file.Endpoints) > 0 {
		in.notef("Printing only CRDs: the webhooks need -image, or -service-name and -ca-bundle.")
	}
	if *caFile != "" {
		if options.CABundle, err = textfile.ReadFile(*caFile); err != nil {
			return err
		}
		if _, err := cert.ParseCertsPEM(options.CABundle); err != nil {
			return fmt.Errorf("%s: %w", *caFile, err)
		}
	}
	stream, warnings, err := manifest.Generate(file, options)
	if err != nil {
		return err
	}
	in.warn(warnings)
	if len(stream) == 0 {
		in.notef("There is nothing to print: the config defines no kind of its own.")
	}
	_, err = in.Out.Write(stream)
	return err
}

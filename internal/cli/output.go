package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/printers"

	"kazk.dev/cnat/api/example/v1alpha1"
)

const (
	wideFormat = "wide"
	yamlFormat = "yaml"
)

// output is kubectl's -o.
type output struct {
	flags *genericclioptions.PrintFlags
	// printer is nil unless objects are asked for.
	printer printers.ResourcePrinter
}

// addFlags adds -o, which also takes the given formats that the command prints itself.
func (o *output) addFlags(cmd *cobra.Command, ownFormats ...string) {
	o.flags = genericclioptions.NewPrintFlags("")
	o.flags.AddFlags(cmd)
	for _, rare := range []string{"allow-missing-template-keys", "template", "show-managed-fields"} {
		cmd.Flags().Lookup(rare).Hidden = true
	}
	formats := append([]string{yamlFormat, "json", "name"}, ownFormats...)
	cmd.Flags().Lookup("output").Usage = "Output format: " + strings.Join(formats, ", ") + ", jsonpath=... or go-template=..."
	completeFlag(cmd, "output", oneOf(formats...))

	// A wrong format is refused before the command has changed anything.
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		for _, own := range ownFormats {
			if o.format() == own {
				return nil
			}
		}
		if o.format() != "" || cmd.Flags().Changed("template") {
			o.printer, err = o.flags.ToPrinter()
		}
		return err
	}
}

func (o *output) format() string { return *o.flags.OutputFormat }

// print writes the object if -o asks for it.
func (o *output) print(w io.Writer, object runtime.Object) error {
	if o.printer == nil {
		return nil
	}
	printable, err := toUnstructured(object)
	if err != nil {
		return err
	}
	return o.printer.PrintObj(printable, w)
}

// printList writes the Ats as one List, as kubectl get does.
func (o *output) printList(w io.Writer, ats []v1alpha1.At) error {
	items := make([]unstructured.Unstructured, len(ats))
	for i := range ats {
		item, err := toUnstructured(&ats[i])
		if err != nil {
			return err
		}
		items[i] = *item
	}
	return o.printer.PrintObj(listOf(items), w)
}

func listOf(items []unstructured.Unstructured) *unstructured.UnstructuredList {
	list := &unstructured.UnstructuredList{Items: items}
	list.SetAPIVersion("v1")
	list.SetKind("List")
	return list
}

func toUnstructured(object runtime.Object) (*unstructured.Unstructured, error) {
	kinds, _, err := scheme.ObjectKinds(object)
	if err != nil {
		return nil, err
	}
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return nil, err
	}
	// A template that only names a service account has "containers: null".
	if containers, _, _ := unstructured.NestedFieldNoCopy(fields, "spec", "template", "spec", "containers"); containers == nil {
		unstructured.RemoveNestedField(fields, "spec", "template", "spec", "containers")
	}
	printable := &unstructured.Unstructured{Object: fields}
	printable.SetGroupVersionKind(kinds[0])
	return printable, nil
}

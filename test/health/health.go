// Package health judges objects as GitOps tools do.
package health

import (
	"fmt"
	"os"

	lua "github.com/yuin/gopher-lua"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/yaml"

	"kazk.dev/cnat/hack/checkout"
)

// Of returns the verdicts of kstatus, which Flux and Helm use, and of config/argocd, as in "Current Healthy".
func Of(object *unstructured.Unstructured) (string, error) {
	result, err := status.Compute(object)
	if err != nil {
		return "", fmt.Errorf("kstatus: %w", err)
	}
	argo, err := argoHealth(object)
	if err != nil {
		return "", fmt.Errorf("config/argocd: %w", err)
	}
	return fmt.Sprint(result.Status, " ", argo), nil
}

// argoHealth runs the kind's script in Argo CD's interpreter, with none of the libraries that Argo CD withholds.
func argoHealth(object *unstructured.Unstructured) (string, error) {
	data, err := os.ReadFile(checkout.Path("config/argocd/health.yaml"))
	if err != nil {
		return "", err
	}
	var patch corev1.ConfigMap
	if err := yaml.UnmarshalStrict(data, &patch); err != nil {
		return "", err
	}
	kind := object.GroupVersionKind()
	vm := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer vm.Close()
	vm.Pop(lua.OpenBase(vm))
	vm.SetGlobal("obj", toLua(vm, object.Object))
	if err := vm.DoString(patch.Data["resource.customizations.health."+kind.Group+"_"+kind.Kind]); err != nil {
		return "", err
	}
	answer, ok := vm.Get(-1).(*lua.LTable)
	if !ok || lua.LVAsString(answer.RawGetString("message")) == "" {
		return "", fmt.Errorf("no status with a message for %s %s", kind.Kind, object.GetName())
	}
	return answer.RawGetString("status").String(), nil
}

func toLua(vm *lua.LState, value any) lua.LValue {
	switch value := value.(type) {
	case map[string]any:
		table := vm.NewTable()
		for key, member := range value {
			table.RawSetString(key, toLua(vm, member))
		}
		return table
	case []any:
		table := vm.NewTable()
		for _, element := range value {
			table.Append(toLua(vm, element))
		}
		return table
	case string:
		return lua.LString(value)
	case int64:
		return lua.LNumber(value)
	case float64:
		return lua.LNumber(value)
	case bool:
		return lua.LBool(value)
	}
	return lua.LNil
}

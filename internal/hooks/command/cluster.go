package command

import (
	"flag"
	"fmt"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"kazk.dev/cnat/internal/version"
)

// cluster holds the flags that say which cluster to use.
type cluster struct {
	rules     *clientcmd.ClientConfigLoadingRules
	overrides clientcmd.ConfigOverrides
}

func bindCluster(flags *flag.FlagSet) *cluster {
	c := &cluster{rules: clientcmd.NewDefaultClientConfigLoadingRules()}
	flags.StringVar(&c.rules.ExplicitPath, "kubeconfig", "",
		"The kubeconfig `file`. The default is $KUBECONFIG, then ~/.kube/config, then the Pod's service account.")
	flags.StringVar(&c.overrides.CurrentContext, "context", "", "The `name` of the kubeconfig context.")
	flags.StringVar(&c.overrides.ClusterInfo.Server, "master", "", "The `URL` of the API server, in place of the kubeconfig's.")
	return c
}

// connect returns how to reach the cluster, and the namespace of the context or the Pod.
func (c *cluster) connect() (*rest.Config, string, error) {
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(c.rules, &c.overrides)
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, "", usagef("no cluster is configured: set -kubeconfig or $KUBECONFIG")
	}
	if err != nil {
		return nil, "", fmt.Errorf("load the kubeconfig: %w", err)
	}
	config.UserAgent = "cnat-hooks/" + version.String()
	config.QPS = -1 // The API server's priority and fairness sets the pace.
	namespace, _, err := loader.Namespace()
	return config, namespace, err
}

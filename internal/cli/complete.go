package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
)

// completionPatience is how long a tab may hold up the shell.
const completionPatience = 3 * time.Second

func (a *app) completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion (bash | zsh | fish | powershell)",
		Short: "Set up completion in a shell",
		Long: `Completion for "kubectl at" comes through kubectl's own, and needs only a link to this program named
kubectl_complete-at on the PATH. This command prints a script for those who type "kubectl-at".`,
		Example: `  # Complete "kubectl at"
  ln -s kubectl-at "$(dirname "$(command -v kubectl-at)")/kubectl_complete-at"

  # Complete "kubectl-at" in this bash
  source <(kubectl-at completion bash)`,
		Args:              arguments(1, 1, "the name of a shell"),
		ValidArgsFunction: firstArgument(oneOf("bash", "zsh", "fish", "powershell")),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch root := cmd.Root(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(a.Out, true)
			case "zsh":
				return root.GenZshCompletion(a.Out)
			case "fish":
				return root.GenFishCompletion(a.Out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(a.Out)
			default:
				return usageError(cmd, fmt.Errorf("there is no completion for %q", args[0]))
			}
		},
	}
}

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	utilruntime.Must(cmd.RegisterFlagCompletionFunc(name, complete))
}

func (a *app) completeGlobalFlags(root *cobra.Command) {
	completeFlag(root, "kubeconfig", completeFiles)
	completeFlag(root, "context", func(_ *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
		config, _ := a.config.ToRawKubeConfigLoader().RawConfig() // Without one there is nothing to offer.
		return offer(slices.Sorted(maps.Keys(config.Contexts)), prefix)
	})
	completeFlag(root, "namespace", a.completeFromCluster(func(ctx context.Context, c *cluster, _ string) []string {
		return namesIn(c.CoreV1().Namespaces().List(ctx, metav1.ListOptions{}))
	}))
}

var completeTime = oneOf("now", "noon", "midnight", "teatime", "today", "tomorrow", "next",
	"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

func completeFiles(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveDefault
}

func oneOf(words ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
		return offer(slices.Clone(words), prefix)
	}
}

func offer(words []string, prefix string) ([]string, cobra.ShellCompDirective) {
	words = slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, prefix) })
	if len(words) == 1 && strings.HasSuffix(words[0], "/") {
		return words, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
	return words, cobra.ShellCompDirectiveNoFileComp
}

// firstArgument completes the first argument and no other.
func firstArgument(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(cmd, args, prefix)
	}
}

func (a *app) completeFromCluster(find func(ctx context.Context, c *cluster, prefix string) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
		c, err := a.connect()
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		ctx, cancel := context.WithTimeout(cmd.Context(), completionPatience)
		defer cancel()
		return offer(find(ctx, c, prefix), prefix)
	}
}

// completeReferences offers KIND/NAME for the kinds, and the bare names of Ats if they are the first.
func (a *app) completeReferences(kinds ...kind) cobra.CompletionFunc {
	return a.completeFromCluster(func(ctx context.Context, c *cluster, prefix string) (words []string) {
		typedKind, _, hasKind := strings.Cut(prefix, "/")
		if hasKind {
			if target, err := parseReference(typedKind+"/name", kinds...); err == nil {
				// Only --from, which also takes Jobs, takes batch/v1's CronJobs.
				for _, name := range c.names(ctx, target.kind, slices.Contains(kinds, jobKind)) {
					words = append(words, typedKind+"/"+name)
				}
			}
			return words
		}
		for i, k := range kinds {
			if i == 0 && k == atKind {
				words = c.names(ctx, atKind, false)
			} else {
				words = append(words, string(k)+"/")
			}
		}
		return words
	})
}

func (c *cluster) names(ctx context.Context, k kind, builtInCronJobs bool) []string {
	all := metav1.ListOptions{}
	switch k {
	case atKind:
		return namesIn(c.ats.List(ctx, all))
	case jobKind:
		return namesIn(c.BatchV1().Jobs(c.namespace).List(ctx, all))
	case deploymentKind:
		return namesIn(c.AppsV1().Deployments(c.namespace).List(ctx, all))
	}
	names := namesIn(c.cronJobs.List(ctx, all))
	if builtInCronJobs {
		names = append(names, namesIn(c.BatchV1().CronJobs(c.namespace).List(ctx, all))...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// namesIn returns no names after an error, which completion has nowhere to show.
func namesIn(list runtime.Object, err error) (names []string) {
	if err != nil {
		return nil
	}
	items, _ := meta.ExtractList(list)
	for _, item := range items {
		names = append(names, item.(metav1.Object).GetName())
	}
	return names
}

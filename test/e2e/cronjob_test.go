//go:build e2e

package e2e_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
	"kazk.dev/cnat/test/e2e"
)

var _ = Describe("A CronJob", Label("cronjob"), func() {
	var namespace string
	BeforeEach(func(ctx context.Context) { namespace = e2e.Namespace(ctx) })

	It("runs the examples, shows them in kubectl, and takes its Jobs with it", func(ctx context.Context) {
		e2e.Kubectl(ctx, "apply", "-n", namespace, "-f", "examples/cronjob")
		e2e.Kubectl(ctx, "wait", "-n", namespace, "--for=condition=Ready", "cron", "--all", "--timeout=2m")
		Expect(e2e.Kubectl(ctx, "get", "-n", namespace, "cron", "nightly")).To(MatchRegexp(
			`NAME +SCHEDULE +TIMEZONE +SUSPEND +ACTIVE +LAST SCHEDULE +NEXT SCHEDULE +STATUS +AGE\n` +
				`nightly +30 2 \* \* \* +America/New_York +false +[01] +\S* +\S+T0[67]:\S+Z +Scheduled `))

		queue := &v1alpha1.CronJob{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "queue"}}
		Eventually(e2e.Latest(ctx, queue)).Should(HaveField("Status.LastSuccessfulTime", Not(BeNil())))
		slot := queue.Status.LastScheduleTime.UTC()
		Eventually(func() string {
			return e2e.Run(e2e.KubectlCommand(ctx, "logs", "-n", namespace, fmt.Sprint("job/queue-", slot.Unix()))).Stdout
		}).Should(HavePrefix("exporting up to " + slot.Format("2006-01-02T15:04:05")))

		e2e.Kubectl(ctx, "delete", "-n", namespace, "-f", "examples/cronjob")
		Eventually(cronJobsJobs).WithArguments(ctx, namespace).Should(BeEmpty())
	})

	It("records the outcome of a Job that a TTL deletes at once", func(ctx context.Context) {
		cronJob := oneSlot(cronJobOf(namespace, "* * * * * *", "exit 3"))
		cronJob.Spec.JobTemplate.Spec.TTLSecondsAfterFinished = new(int32(0))
		e2e.Create(ctx, cronJob)
		Eventually(e2e.Latest(ctx, cronJob)).Should(HaveField("Status.LastFailedTime", Not(BeNil())))
		Eventually(cronJobsJobs).WithArguments(ctx, namespace).Should(BeEmpty())
		Consistently(e2e.Latest(ctx, cronJob)).Should(HaveField("Status", And(
			HaveField("ConsecutiveFailures", BeEquivalentTo(1)), HaveField("Active", BeEmpty()))))
		Eventually(func() string { return e2e.Kubectl(ctx, "describe", "-n", namespace, "cron", cronJob.Name) }).
			Should(MatchRegexp(`Warning +JobFailed .* failed: BackoffLimitExceeded`))
	})

	It("stops the Pod of a Job that it replaces", func(ctx context.Context) {
		cronJob := cronJobOf(namespace, "*/5 * * * * *", "sleep 600")
		cronJob.Spec.ConcurrencyPolicy = batchv1.ReplaceConcurrent
		e2e.Create(ctx, cronJob)
		var pods []corev1.Pod
		Eventually(func() []corev1.Pod { pods = e2e.Pods(ctx, namespace); return pods }).ShouldNot(BeEmpty())
		e2e.AwaitGone(ctx, &pods[0])
		Expect(len(cronJobsJobs(ctx, namespace))).To(BeNumerically("<=", 1))
	})

	It("leaves its Jobs deletable when it is deleted without them", func(ctx context.Context) {
		cronJob := e2e.Create(ctx, oneSlot(cronJobOf(namespace, "* * * * * *", "sleep 600")))
		Eventually(cronJobsJobs).WithArguments(ctx, namespace).Should(HaveLen(1))
		e2e.Kubectl(ctx, "delete", "-n", namespace, "cron", cronJob.Name, "--cascade=orphan")
		Eventually(cronJobsJobs).WithArguments(ctx, namespace).Should(ConsistOf(HaveField("Finalizers", BeEmpty())))
	})

	Describe("at admission", func() {
		apply := func(ctx context.Context, cronJob *v1alpha1.CronJob, flags ...string) e2e.Result {
			cronJob.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind("CronJob"))
			manifest, err := json.Marshal(cronJob)
			Expect(err).NotTo(HaveOccurred())
			command := e2e.KubectlCommand(ctx, append([]string{"apply", "-f", "-"}, flags...)...)
			command.Stdin = strings.NewReader(string(manifest))
			return e2e.Run(command)
		}

		It("is refused with the field and the fix, or warned", func(ctx context.Context) {
			bad := cronJobOf(namespace, "61 * * * *", "true")
			bad.Spec.TimeZone = new("Europe/Berln")
			// The webhook fails open, so a busy machine may let one request through.
			Eventually(apply).WithArguments(ctx, bad, "--dry-run=server").Should(And(HaveField("ExitCode", 1), HaveField("Stderr", And(
				ContainSubstring(`spec.schedule: Invalid value: "61 * * * *": the minute field cannot be "61": use 0-59`),
				ContainSubstring(`spec.timeZone: Invalid value: "Europe/Berln": unknown time zone: did you mean "Europe/Berlin"?`),
			))))
			Eventually(apply).WithArguments(ctx, cronJobOf(namespace, "0 0 31 2 *", "true"), "--dry-run=server").Should(And(
				HaveField("ExitCode", 0), HaveField("Stderr", ContainSubstring(`Warning: spec.schedule: "0 0 31 2 *" never fires`))))
		})

		It("gives the manager rights on one Secret and one webhook configuration", func(ctx context.Context) {
			for question, want := range map[string]string{
				"update secret/cnat-webhook -n cnat-system":          "yes",
				"get secret/other -n cnat-system":                    "no",
				"list secrets -n cnat-system":                        "no",
				"create secrets -n cnat-system":                      "no",
				"get secret/cnat-webhook -n default":                 "no",
				"patch validatingwebhookconfigurations/cnat-webhook": "yes",
				"patch validatingwebhookconfigurations/other":        "no",
				"create validatingwebhookconfigurations":             "no",
			} {
				args := strings.Fields("auth can-i --as=system:serviceaccount:cnat-system:cnat-controller-manager " + question)
				Expect(e2e.Run(e2e.KubectlCommand(ctx, args...)).Stdout).To(HavePrefix(want), question)
			}
		})

		It("gets in unchecked while the manager is down, and harms no other", Serial, func(ctx context.Context) {
			e2e.StopManager(ctx)
			bad := cronJobOf(namespace, "61 * * * *", "true")
			bad.Name = "bad"
			Expect(apply(ctx, bad)).To(HaveField("ExitCode", 0))
			good := e2e.Create(ctx, cronJobOf(namespace, "* * * * * *", "true"))
			e2e.Patch(ctx, good, fmt.Sprintf(`{"spec":{"notAfter":%q}}`, good.CreationTimestamp.Add(2*time.Second).Format(time.RFC3339)))

			e2e.StartManager(ctx)
			Eventually(e2e.Latest(ctx, good)).Should(HaveField("Status.LastSuccessfulTime", Not(BeNil())))
			Eventually(e2e.Latest(ctx, bad)).Should(HaveField("Status.Conditions", ContainElement(And(
				HaveField("Type", v1alpha1.ConditionStalled), HaveField("Message", ContainSubstring("spec.schedule"))))))
			e2e.Patch(ctx, bad, `{"spec":{"suspend":true}}`)
		})
	})
})

func cronJobOf(namespace, schedule, script string) *v1alpha1.CronJob {
	cronJob := &v1alpha1.CronJob{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "report"},
		Spec:       v1alpha1.CronJobSpec{Schedule: schedule},
	}
	cronJob.Spec.JobTemplate.Spec.BackoffLimit = new(int32(0))
	cronJob.Spec.JobTemplate.Spec.Template.Spec = corev1.PodSpec{
		RestartPolicy:                 corev1.RestartPolicyNever,
		TerminationGracePeriodSeconds: new(int64(1)),
		Containers:                    []corev1.Container{{Name: "main", Image: "busybox:1.37", Command: []string{"sh", "-c", script}}},
	}
	return cronJob
}

// oneSlot narrows a CronJob that runs each second to a single slot, far enough ahead for it to be created first.
func oneSlot(cronJob *v1alpha1.CronJob) *v1alpha1.CronJob {
	slot := metav1.NewTime(time.Now().Add(10 * time.Second))
	cronJob.Spec.NotBefore, cronJob.Spec.NotAfter = &slot, &slot
	return cronJob
}

// cronJobsJobs lists a namespace's Jobs by name, which for one CronJob is oldest first.
func cronJobsJobs(ctx context.Context, namespace string) []batchv1.Job {
	GinkgoHelper()
	var list batchv1.JobList
	Expect(e2e.Client.List(ctx, &list, client.InNamespace(namespace))).To(Succeed())
	return list.Items
}

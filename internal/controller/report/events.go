package report

import (
	"context"
	"os"
	"time"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/record/util"
	"k8s.io/client-go/tools/reference"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

const (
	eventsInFlight = 64
	eventTimeout   = 5 * time.Second
)

// Event is one thing to tell of an object.
type Event struct {
	Type, Reason, Message string
	// Related may be nil.
	Related runtime.Object
}

// Recorder creates Events. client-go's keeps each for six minutes to count repeats, which ours are not, and
// has no bound on its writes: after 10,000 new Ats it held over 10 MiB.
type Recorder struct {
	client                       client.Client
	controller, instance, action string
	inFlight                     chan struct{}
}

// NewRecorder returns a Recorder for the Events of one controller, which all have the same action.
func NewRecorder(c client.Client, controller, action string) *Recorder {
	host, _ := os.Hostname() // only a hint
	return &Recorder{client: c, controller: controller, instance: "cnat-" + host, action: action, inFlight: make(chan struct{}, eventsInFlight)}
}

// Record creates an Event in the background, and logs a failure. It blocks only while many are on their way.
func (r *Recorder) Record(ctx context.Context, object client.Object, e Event) {
	logger := log.FromContext(ctx).WithValues("reason", e.Reason)
	event, err := r.build(object, e)
	if err != nil {
		logger.Error(err, "Cannot build an Event")
		return
	}
	r.inFlight <- struct{}{}
	go func() {
		defer func() { <-r.inFlight }()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), eventTimeout)
		defer cancel()
		if err := r.client.Create(ctx, event); err != nil && !apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
			logger.Error(err, "Cannot create an Event")
		}
	}()
}

func (r *Recorder) build(object client.Object, e Event) (*eventsv1.Event, error) {
	regarding, err := reference.GetReference(r.client.Scheme(), object)
	if err != nil {
		return nil, err
	}
	now := metav1.NowMicro()
	event := &eventsv1.Event{
		ObjectMeta:          metav1.ObjectMeta{Namespace: object.GetNamespace(), Name: util.GenerateEventName(object.GetName(), now.UnixNano())},
		EventTime:           now,
		ReportingController: r.controller,
		ReportingInstance:   r.instance,
		Action:              r.action,
		Type:                e.Type,
		Reason:              e.Reason,
		Note:                e.Message,
		Regarding:           *regarding,
	}
	if e.Related != nil {
		event.Related, err = reference.GetReference(r.client.Scheme(), e.Related)
	}
	return event, err
}

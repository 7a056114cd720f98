package cli

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"kazk.dev/cnat/api/example/v1alpha1"
)

const redrawInterval = 200 * time.Millisecond

// progress keeps someone who waits for an At informed: with a status line, and with messages about what holds it up.
type progress struct {
	*app
	cluster *cluster
	zone    *time.Location
	// statusOff keeps the status line away from a log that is being streamed, perhaps through a pipe.
	statusOff bool

	state state
	// since is when the latest news came, by this machine's clock.
	since time.Time
	// told is the last state that got a message.
	told state

	cutOff bool
	// podChecked is when the Pod was last looked at, and podEnded what was seen.
	podChecked time.Time
	podEnded   bool
}

// follow passes each version of the At to observe, and returns the last once it is Done or deleted.
func (p *progress) follow(ctx context.Context, at *v1alpha1.At, observe func(*v1alpha1.At)) (*v1alpha1.At, error) {
	defer p.console.Status("")
	changes := p.cluster.watchAt(ctx, at)
	ticker := time.NewTicker(redrawInterval)
	defer ticker.Stop()
	p.changed(at)
	observe(at)
	for at.Status.Phase != v1alpha1.AtDone {
		p.tick(ctx, at, time.Now())
		select {
		case <-ticker.C:
		case news, open := <-changes:
			switch {
			case !open:
				return nil, ctx.Err()
			case news.err != nil:
				return nil, news.err
			case news.at == nil:
				p.cutOff, p.since = news.outage != nil, time.Now()
				p.tellOfConnection(news.outage)
			case news.deleted:
				observe(news.at)
				return news.at, nil
			default:
				at = news.at
				p.changed(at)
				observe(at)
			}
		}
	}
	return at, nil
}

func (p *progress) changed(at *v1alpha1.At) {
	now := time.Now()
	p.state, p.since = stateOf(at), now
	p.podChecked, p.podEnded = now, false
}

func (p *progress) tick(ctx context.Context, at *v1alpha1.At, now time.Time) {
	if p.state != p.told && p.tell(at, now) {
		p.told = p.state
	}
	if !p.managerBlamed && !p.cutOff && p.managerIsLate(ctx, at, now) {
		p.warnOfManager(atKind, at.Name)
	}
	if p.statusOff && p.state.word == v1alpha1.ReasonRunning {
		p.console.Status("")
	} else {
		p.console.Status(statusLine(at, now.In(p.zone)))
	}
}

// tell gives a message about a state that holds the At up, and reports whether it did.
func (p *progress) tell(at *v1alpha1.At, now time.Time) bool {
	switch word := p.state.word; {
	case word == stateStalled:
		p.console.Warn("at/%s cannot run yet: %s", at.Name, p.state.detail)
	case word == stateSuspended:
		p.noteSuspended(at)
	// The end of the failed attempt's log comes first, and most Pods are pending for a moment.
	case word == v1alpha1.ReasonBackOff && now.Sub(p.since) > time.Second,
		word == v1alpha1.ReasonPodPending && now.Sub(p.since) > managerPatience:
		p.console.Say("at/%s %s", at.Name, p.state)
	default:
		return false
	}
	return true
}

func (p *progress) managerIsLate(ctx context.Context, at *v1alpha1.At, now time.Time) bool {
	if now.Sub(p.since) < managerPatience {
		return false
	}
	if since, waiting := awaitsManager(at, now); waiting {
		return now.Sub(since) > managerPatience
	}
	if at.Status.PodName == "" || at.Status.NextAttemptTime != nil || now.Sub(p.podChecked) < managerPatience {
		return false
	}
	// The manager is also late if the Pod has ended at two looks in a row, and the At does not say so.
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	pod, err := p.cluster.CoreV1().Pods(at.Namespace).Get(ctx, at.Status.PodName, metav1.GetOptions{})
	endedBefore := p.podEnded
	p.podChecked = now
	p.podEnded = err == nil && (pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed)
	return endedBefore && p.podEnded && p.state.word != stateStalled
}

func statusLine(at *v1alpha1.At, now time.Time) string {
	state, due := stateOf(at), dueTime(at)
	switch {
	case state.word == stateSuspended || state.word == stateStalled:
		return fmt.Sprintf("at/%s %s", at.Name, state)
	case at.Status.Phase == "" && due.After(now):
		return fmt.Sprintf("at/%s starts in %s (%s)", at.Name, countdown(due.Unix()-now.Unix()), due.In(now.Location()).Format(localLayout))
	case at.Status.NextAttemptTime != nil:
		return fmt.Sprintf("at/%s tries again in %s", at.Name, countdown(at.Status.NextAttemptTime.Unix()-now.Unix()))
	case state.word == v1alpha1.ReasonRunning && at.Status.StartTime != nil:
		return fmt.Sprintf("at/%s has been running for %s", at.Name, countdown(now.Unix()-at.Status.StartTime.Unix()))
	default:
		return fmt.Sprintf("at/%s %s", at.Name, state)
	}
}

// countdown writes seconds as a clock that ticks.
func countdown(seconds int64) string {
	seconds = max(0, seconds)
	clock := time.Unix(seconds, 0).UTC().Format(time.TimeOnly)
	if days := seconds / int64(day.Seconds()); days > 0 {
		return counted(int(days), "day") + " " + clock
	}
	return clock
}

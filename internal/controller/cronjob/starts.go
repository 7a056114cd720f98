package cronjob

import (
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"kazk.dev/cnat/api/example/v1alpha1"
)

// starts remembers the Jobs that this process created, for the time in which neither cache nor status shows them.
// The zero value is ready to use.
type starts struct {
	mu        sync.Mutex
	byCronJob map[client.ObjectKey]*started
}

// started belongs to one CronJob. It needs no lock, since one worker at a time reconciles that.
type started struct {
	owner    types.UID
	lastSlot time.Time
	// uncached names the Jobs that were asked for and that the cache has not shown yet.
	uncached []string
}

func (s *starts) of(cronJob *v1alpha1.CronJob) *started {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := client.ObjectKeyFromObject(cronJob)
	if known := s.byCronJob[key]; known != nil && known.owner == cronJob.UID {
		return known
	}
	if s.byCronJob == nil {
		s.byCronJob = map[client.ObjectKey]*started{}
	}
	s.byCronJob[key] = &started{owner: cronJob.UID}
	return s.byCronJob[key]
}

func (s *starts) forget(key client.ObjectKey) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.byCronJob, key)
}

// Command tracker is a mock issue tracker for the Issue controller. It keeps its tickets in memory.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
)

type ticket struct {
	Key   string `json:"key"`
	URL   string `json:"url"`
	Title string `json:"title"`
	Body  string `json:"body"`
}

type tracker struct {
	mu      sync.Mutex
	tickets []ticket
}

func main() {
	address := flag.String("listen", "127.0.0.1:8099", "the `address` to serve on")
	flag.Parse()
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	t := &tracker{}
	http.HandleFunc("PUT /keys/{key}", t.open)
	http.HandleFunc("GET /tickets/{number}", t.show)
	fmt.Printf("http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, nil))
}

// open answers with the ticket that has the key, which it opens if there is none.
func (t *tracker) open(w http.ResponseWriter, r *http.Request) {
	var wanted ticket
	if json.NewDecoder(r.Body).Decode(&wanted) != nil || wanted.Title == "" {
		http.Error(w, "a ticket needs a title", http.StatusBadRequest)
		return
	}
	wanted.Key = r.PathValue("key")
	t.mu.Lock()
	defer t.mu.Unlock()
	i := slices.IndexFunc(t.tickets, func(other ticket) bool { return other.Key == wanted.Key })
	if i < 0 {
		i = len(t.tickets)
		wanted.URL = fmt.Sprintf("http://%s/tickets/%d", r.Host, i+1)
		t.tickets = append(t.tickets, wanted)
	}
	_ = json.NewEncoder(w).Encode(t.tickets[i]) // It fails only if the client has gone.
}

func (t *tracker) show(w http.ResponseWriter, r *http.Request) {
	t.mu.Lock()
	defer t.mu.Unlock()
	number, err := strconv.Atoi(r.PathValue("number"))
	if err != nil || number < 1 || number > len(t.tickets) {
		http.NotFound(w, r)
		return
	}
	_ = json.NewEncoder(w).Encode(t.tickets[number-1])
}

package bot_test

import (
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/commands"
)

// BenchmarkTransport offers 200 interactions a second from 1,000 servers to an
// App that costs nothing. A minute of it is -benchtime=12000x.
func BenchmarkTransport(b *testing.B) {
	w := newWorld(b, discordtest.Config{Keep: 2})
	users := make([]*discordtest.User, 1000)
	for i := range users {
		users[i] = w.ann.In(w.NewServer().General)
	}
	reply := board
	reply.Attachments = []commands.Attachment{{Name: "board.png", Data: make([]byte, 8<<10)}}
	w.start(always(reply))
	w.ann.Slash("daily", nil)

	var (
		playing sync.WaitGroup
		mu      sync.Mutex
		acks    []time.Duration
	)
	beat := time.Tick(time.Second / 200)
	for i := 0; b.Loop(); i++ {
		<-beat
		playing.Go(func() {
			ack := users[i%len(users)].Slash("daily", nil).Ack
			mu.Lock()
			defer mu.Unlock()
			acks = append(acks, ack)
		})
	}
	playing.Wait()
	slices.Sort(acks)
	b.ReportMetric(acks[len(acks)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(acks[len(acks)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkDailyPosts has a post fall due in each of b.N servers at once. Try
// -benchtime=10000x.
func BenchmarkDailyPosts(b *testing.B) {
	w, s, running := posting(b, discordtest.Config{Keep: 2, Shards: b.N/2500 + 1})
	posts := make([]commands.Post, b.N)
	for i := range posts {
		posts[i] = dailyPost(w.NewServer(), 1)
	}
	w.Await("the gateway", running.GatewayUp)

	b.ResetTimer()
	s.offer(posts...)
	for range posts {
		equal(b, "delivery", (<-s.settled).Delivery, commands.Delivered)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "posts/s")
	b.ReportMetric(float64(w.requests(discordtest.RoutePost)-b.N), "repeats")
	b.ReportMetric(float64(w.Stats().RateLimited), "429s")
}

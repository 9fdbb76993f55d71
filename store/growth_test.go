package store

import (
	"slices"
	"strings"
	"testing"
)

// BenchmarkGrowth plays four weeks in servers of ten players, with IDs, puzzles and
// picks of real lengths. It leaves out what expires.
func BenchmarkGrowth(b *testing.B) {
	const snowflake, servers, players, days = 1 << 60, 10, 10, 28
	g, ctx := newGame(b), b.Context()
	size := func() float64 {
		bytes, err := one(ctx, g.readers, column[float64], `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`)
		g.must(err)
		return bytes
	}
	empty, puzzle := size(), Dealt{Puzzle: Puzzle{"blocks-zigzag", strings.Repeat("1", 150)}}
	for day := firstDay; day < firstDay+days; day++ {
		for server := range ServerID(servers) {
			c := g.open(snowflake+server, day)
			g.must(g.Deal(ctx, c, c.Closes, []Dealt{puzzle, puzzle}))
			for n := range 2 * players {
				p, round := Player{c.Server, snowflake + UserID(n/2)}, n%2
				g.must(g.BeginRound(ctx, p, nameOf(p.User), day, round, c.Opens))
				_, err := g.SaveRound(ctx, p, day, round, Round{Picks: slices.Repeat([]int{25}, 12), Answered: true, Points: 70, Began: c.Opens, Ended: noonOf(day)})
				g.must(err)
			}
		}
	}
	b.ReportMetric((size()-empty)/(servers*players*days), "bytes/player-day")
	b.ReportMetric(0, "ns/op")
}

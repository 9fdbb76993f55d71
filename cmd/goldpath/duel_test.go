package main

import (
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/goldpath/bot/discordtest"
)

func TestDuelsAcrossRestarts(t *testing.T) {
	a := newArena(t)
	ann, bob, cat := a.player("ann"), a.player("bob"), a.player("cat")
	shows(t, a.ratings(), "Nobody")

	// Ann plays before Bob has accepted, and the card gives nothing away.
	card := ann.Slash("duel", options{"user": bob})
	announces(t, card, "**ann** against "+bob.Mention())
	whispers(t, cat.Press(card, "Accept"), "is for "+bob.Mention())
	whispers(t, ann.Press(card, "Accept"), "your own challenge")
	whispers(t, bob.Press(card, "Play first"), "press **Accept**")
	whispers(t, a.solveDuel(ann, card, 50*time.Second), "Your time was **50s**", "yet to be accepted")
	hides(t, a.edited(card, "ann · finished"), "100", "50s")
	whispers(t, ann.Press(card, "Withdraw"), "the challenge stands")

	// Bob's clock starts hours later, when he opens the puzzle, and runs through a restart.
	a.restart()
	a.runUntil(march(8, 20, 0))
	card = bob.Press(card, "Accept")
	announces(t, card, "ann vs bob", "bob · still to finish", discordTime(march(9, 20, 0)))
	whispers(t, cat.Press(card, "Play"), "not in that duel")
	a.runUntil(march(9, 15, 0))
	whispers(t, bob.Press(card, "Play"), "Duel", "clock is running")
	a.restart()
	whispers(t, a.solveDuel(bob, card, 5*time.Second), "ann beat bob on time")
	card = a.edited(card, "ann beat bob on time")
	shows(t, card, "🏆 ann · **100** in 50s · rating 1016 (+16)", "bob · **100** in 1m 05s · rating 984 (-16)")
	a.pings(card, bob)
	if solution := cat.Press(card, "Solution"); !solution.Private || len(card.Files) > 0 {
		t.Errorf("the puzzle is in the channel:\n%s\n%s", card, solution)
	}

	// Both press Rematch, and the second press accepts the first. Points beat time.
	whispers(t, cat.Press(card, "Rematch"), "for the two who played")
	offer := bob.Press(card, "Rematch")
	a.pings(offer, ann)
	note := ann.Press(card, "Rematch")
	whispers(t, note, "**bob** had already challenged you")
	rematch := a.edited(offer, "bob vs ann")
	if a.duelOn(rematch).Description == a.duelOn(card).Description {
		t.Error("the rematch has the same puzzle")
	}
	giveUp(ann, openDuel(ann, note))
	a.edited(rematch, "ann · finished")

	// The result's edit is lost in a restart, and made up for afterwards.
	edits := a.Stats().Requests[discordtest.RouteEditPost]
	a.Inject(discordtest.Fault{Route: discordtest.RouteEditPost, Hold: make(chan struct{}), Status: http.StatusBadGateway})
	a.solveDuel(bob, rematch, 3*time.Minute)
	a.Await("the edit to be tried", func() bool { return a.Stats().Requests[discordtest.RouteEditPost] > edits })
	a.restart()
	shows(t, a.edited(rematch, "bob beat ann"), "rating 1001 (+17)", "rating 999 (-17)")

	// An open duel pings nobody, and two zeros are a draw however quick.
	open := cat.Press(a.ratings(), "Share")
	open = cat.Press(open, "Start a duel")
	a.pings(open)
	open = ann.Press(open, "Accept")
	giveUp(cat, openDuel(cat, open))
	board := openDuel(ann, open)
	a.wait(time.Minute)
	giveUp(ann, board)
	a.edited(open, "cat and ann drew")

	whispers(t, a.ratings(), "`#1` bob · **1001** · 2 duels\n`#2` cat · **1000** · 1 duel\n`#3` ann · **999** · 3 duels")
	whispers(t, cat.Slash("stats", options{"user": ann}), "Duel rating **999**, rank 3 of 3", "1 won · 1 lost · 1 drawn")
	shows(t, ann.In(a.NewServer().General).Slash("leaderboard", options{"period": "duels"}), "Nobody")
	whispers(t, a.NewUser("dan").Slash("duel", nil), "played in servers")
}

func TestOfManyWhoAcceptAtOnceOneGetsTheDuel(t *testing.T) {
	a := newArena(t)
	card := a.player("ann").Slash("duel", nil)
	answers := make([]*discordtest.Message, 8)
	var presses sync.WaitGroup
	for i := range answers {
		u := a.player(fmt.Sprint("p", i))
		presses.Go(func() { answers[i] = u.Press(card, "Accept") })
	}
	presses.Wait()

	first := slices.IndexFunc(answers, func(m *discordtest.Message) bool { return m.InPlace })
	name := fmt.Sprint("p", first)
	if stored := a.duelOn(card).Sides[1].Name; stored != name {
		t.Fatalf("%s saw the card change, and %s is in the duel", name, stored)
	}
	for _, answer := range slices.Delete(answers, first, first+1) {
		whispers(t, answer, "**"+name+"** accepted first")
	}
	// An edit that was on its way can land after the reply, until the next puts the card right.
	announces(t, a.edited(card, "ann vs "+name))
}

func TestNoShows(t *testing.T) {
	a := newArena(t)
	ann, bob, cat, dan := a.player("ann"), a.player("bob"), a.player("cat"), a.player("dan")
	absent, abandoned, scoreless := a.accepted(ann, bob), a.accepted(cat, dan), a.accepted(bob, cat)
	a.solveDuel(ann, absent, time.Second)
	a.solveDuel(dan, abandoned, time.Second)
	board := openDuel(cat, abandoned)
	giveUp(bob, openDuel(bob, scoreless))
	ignored := a.player("eve").Slash("duel", nil)
	whispers(t, cat.Slash("duel", nil), "to play first")

	a.runUntil(march(9, 11, 59))
	a.refreshed()
	shows(t, absent.Now(), "bob · still to finish")
	a.runUntil(march(9, 12, 1))
	shows(t, a.edited(absent, "ann beat bob by forfeit"), "bob · did not play · rating 984")
	shows(t, a.edited(abandoned, "dan beat cat by forfeit"), "cat · did not finish · rating 984")
	a.edited(scoreless, "no result")
	whispers(t, cat.Press(board, "Give up"), "dan beat cat by forfeit")
	announces(t, ann.Press(ignored, "Accept"), "not accepted in time")
	shows(t, a.ratings(), "bob · **984** · 1 duel")

	// Nobody forfeits because the bot was away.
	card := a.accepted(ann, dan)
	a.solveDuel(ann, card, time.Second)
	a.stop()
	a.wait(25 * time.Hour)
	a.start()
	announces(t, dan.Press(card, "Play"), "called off")
	shows(t, a.ratings(), "dan · **1016** · 1 duel")

	// A week on, only the duels with a result are kept.
	a.runUntil(march(17, 0, 0))
	a.refreshed()
	a.Await("the purge", func() bool {
		_, err := a.db.Duel(t.Context(), a.server.ID, duelCode(scoreless))
		return err != nil
	})
	whispers(t, bob.Press(scoreless, "Play"), "no longer have that duel")
	announces(t, bob.Press(absent, "Play"), "ann beat bob")
}

func TestACardThatCannotBeEditedShowsTheResultWhenPressed(t *testing.T) {
	a := newArena(t)
	ann, bob := a.player("ann"), a.player("bob")
	a.server.General.Deny(discordtest.ViewChannel)
	card := a.accepted(ann, bob)
	giveUp(bob, openDuel(bob, card))
	whispers(t, a.solveDuel(ann, card, time.Second), "ann beat bob")
	a.refreshed()
	hides(t, card.Now(), "beat")
	bob.Press(card, "Play")
	announces(t, card.Now(), "ann beat bob")
}

func TestARematchShowsTheSeries(t *testing.T) {
	a := newArena(t)
	ann, bob := a.player("ann"), a.player("bob")
	first := a.beat(ann, bob)
	hides(t, first, "Series")
	whispers(t, bob.Slash("stats", nil), "**Stats · bob**\n⚔️ Duel rating", "No daily challenge yet")

	a.wait(time.Minute)
	offer := bob.Press(first, "Rematch")
	shows(t, offer, "Series: ann leads **1–0**")
	card := ann.Press(offer, "Accept")
	shows(t, card, "Series: ann leads **1–0**")
	giveUp(ann, openDuel(ann, card))
	shows(t, a.solveDuel(bob, card, time.Second), "bob beat ann", "Series: level at **1–1**")

	// A card tells of no later duel, and of none against anybody else.
	hides(t, pressID(ann, "duel-play:"+duelCode(first)), "Series")
	hides(t, ann.Slash("duel", options{"user": a.player("cy")}), "Series")
}

package main

import (
	"database/sql"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/goldpath/bot/discordtest"
	"example.com/goldpath/store"
)

func TestSolvingGoesOnWhileAnotherProcessHoldsTheLock(t *testing.T) {
	t.Parallel()
	h := newHost(t, discordtest.Config{})
	ann := h.NewUser("ann").In(h.NewServer().General)
	h.serve()
	other, err := sql.Open("sqlite3", "file:"+h.dbPath)
	must(t, err)
	defer other.Close()
	_, err = other.ExecContext(t.Context(), `BEGIN IMMEDIATE`)
	must(t, err)
	var solves sync.WaitGroup
	for range 30 {
		solves.Go(func() {
			answer := ann.Slash("solve", options{"input": fourteen})
			if announces(t, answer, "**14 coins**"); len(answer.Buttons) > 0 {
				t.Error("an input that was not saved has buttons")
			}
		})
	}
	solves.Wait()
}

func TestServeStopsWhenItsDatabaseIsDeleted(t *testing.T) {
	t.Parallel()
	h := newHost(t, discordtest.Config{})
	bot := h.serve()
	must(t, os.Remove(h.dbPath))
	bot.awaitLog("goldpath.db is gone")
	if _, err := os.Stat(h.dbPath); bot.exitCode() != exitSetup || err == nil {
		t.Errorf("exit %d, with the file at %v:\n%s", bot.exitCode(), err, &bot.log)
	}
}

func TestDamageShowsInReadyz(t *testing.T) {
	t.Parallel()
	h := newHost(t, discordtest.Config{})
	db, err := store.Open(t.Context(), h.dbPath)
	must(t, err)
	must(t, db.Close())
	file, err := os.ReadFile(h.dbPath)
	must(t, err)
	at, err := strconv.Atoi(h.query(`SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'text_players'`)[0])
	must(t, err)
	copy(file[at:], "not a page")
	must(t, os.WriteFile(h.dbPath, file, 0o600))

	bot := h.serve()
	bot.awaitLog("restore a backup")
	bot.awaitReadiness(http.StatusServiceUnavailable, "database: down")
}

func TestAFrozenDailyIsReportedAndRewound(t *testing.T) {
	t.Parallel()
	h := newHost(t, discordtest.Config{})
	db, err := store.Open(t.Context(), h.dbPath)
	must(t, err)
	_, err = db.OpenChallenge(t.Context(), 1, time.Now().AddDate(1, 0, 0), func(s store.Server, _ store.Challenge, now time.Time) store.Challenge {
		return store.Challenge{Server: s.ID, Day: store.DayOf(now), Opens: now, Closes: now.AddDate(0, 0, 1)}
	})
	must(t, errors.Join(err, db.Close()))
	rewind := func(says, left string, flags ...string) {
		t.Helper()
		command := exec.CommandContext(t.Context(), "goldpath", append([]string{"rewind", "--db", h.dbPath}, flags...)...)
		out, _ := command.CombinedOutput() // the text says how it went
		if count := h.query(`SELECT count(*) FROM challenges`)[0]; !strings.Contains(string(out), says) || count != left {
			t.Errorf("want %q and %s challenges, got %s after:\n%s", says, left, count, out)
		}
	}

	bot := h.serve()
	bot.awaitLog("goldpath rewind")
	bot.awaitReadiness(http.StatusServiceUnavailable, "clock: behind")
	rewind("another goldpath serve", "1", "--yes")
	must(t, bot.Process.Signal(syscall.SIGTERM))
	bot.exitCode()
	rewind("add --yes", "1")
	rewind(".bak", "0", "--yes")
}

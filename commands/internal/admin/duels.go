package admin

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/commands/internal/duel"
	"example.com/goldpath/store"
)

const duelsShown = 5

// duelRecord lists only duels with a result, as a moderator may be in a live one.
func (h Controls) duelRecord(ctx context.Context, player store.Player) (string, error) {
	duels, err := h.Store.DecidedDuels(ctx, player, duelsShown)
	if len(duels) == 0 {
		return "", err
	}
	lines := []string{"**Latest duels**"}
	for _, d := range duels {
		own, other := duel.SideOf(&d, player.User)
		line := fmt.Sprintf("`%s` %s against %s · %s · %+d",
			d.Code, own.Outcome, chat.DisplayName(other.Name), duel.Performance(*own), own.Change)
		if d.Voided {
			line += " · **voided**"
		}
		lines = append(lines, line)
	}
	return chat.Lines(lines...), nil
}

func (h Controls) suggestDuels(
	ctx context.Context, player store.Player, typed string,
) (choices []chat.Choice, _ error) {
	const searched = 200
	duels, err := h.Store.DecidedDuels(ctx, player, searched)
	for _, d := range duels {
		own, other := duel.SideOf(&d, player.User)
		label := fmt.Sprintf("%s · %s · %s against %s", d.Code, chat.ShortDate(store.DayOf(d.Closes)), own.Outcome, chat.Clip(chat.Printable(other.Name), 32))
		if strings.Contains(strings.ToLower(label), strings.ToLower(strings.TrimSpace(typed))) {
			choices = append(choices, chat.Choice{Label: label, Value: d.Code})
		}
	}
	return choices, err
}

func (h Controls) setDuelVoided(
	ctx context.Context, player store.Player, code string, voided bool,
) (done string, err error) {
	d, err := h.Store.Duel(ctx, player.Server, strings.ToUpper(strings.Trim(code, " `")))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return "", err
	}
	if own, _ := duel.SideOf(&d, player.User); own == nil || d.State != store.DuelDecided {
		return "", chat.UserError("That player has no finished duel with that code. `/moderate` with only `user` lists their latest.")
	}
	if done = fmt.Sprintf("Restored duel `%s` for both players.", d.Code); voided {
		done = fmt.Sprintf("Voided duel `%s` for both players. `action:restore` undoes it.", d.Code)
	}
	return done, h.Store.VoidDuel(ctx, d, voided)
}

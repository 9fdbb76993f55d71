package commands

import (
	"context"
	"fmt"
	"strconv"
	"strings"
)

// A route is a word that picks a handler, then its arguments: "page:K3X9:2".
// Discord keeps it in a custom ID of at most 100 characters, where anyone can
// read it, so state that matters stays in the store.
const routeSeparator = ":"

// route joins a word and arguments, none of which may hold a colon.
func route(word string, args ...any) string {
	parts := []string{word}
	for _, arg := range args {
		parts = append(parts, fmt.Sprint(arg))
	}
	return strings.Join(parts, routeSeparator)
}

func (r *Request) routeWord() string {
	word, _, _ := strings.Cut(r.Name, routeSeparator)
	return word
}

// arg is one of the route's arguments, counted from 0. A missing one is empty,
// so a later version can add arguments and still serve old buttons.
func (r *Request) arg(n int) string {
	if parts := strings.Split(r.Name, routeSeparator); n+1 < len(parts) {
		return parts[n+1]
	}
	return ""
}

// numberArg is arg for a whole number. A missing one is 0.
func (r *Request) numberArg(n int) int {
	number, _ := strconv.Atoi(r.arg(n))
	return number
}

func (r *Request) boolArg(n int) bool { return r.arg(n) == "true" }

// inPlace makes a handler's reply replace the message that was pressed.
func inPlace(handle handler) handler {
	return func(ctx context.Context, request *Request) (Reply, error) {
		reply, err := handle(ctx, request)
		reply.InPlace = true
		return reply, err
	}
}

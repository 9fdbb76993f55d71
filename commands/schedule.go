package commands

import (
	"time"

	"example.com/goldpath/store"
)

// Post is a daily post that is due.
type Post struct {
	Message
	Server  store.ServerID
	Channel store.ChannelID
	Day     int    // which challenge it announces
	Nonce   string // the same for every try
	Marker  string // the route of a button that only this post has
	// FirstTried is when an earlier try may have reached Discord; zero on the first try.
	FirstTried time.Time
}

// Delivery is how a try at a Post ended.
type Delivery int

// The ends of a try.
const (
	Delivered   Delivery = iota + 1
	TryLater             // Discord or the network failed; the post is offered again
	ChannelGone          // stops the retries, and is shown in /setup
	NotAllowed           // no access or permission, AutoMod, a locked thread: the same
)

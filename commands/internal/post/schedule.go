// Package post writes and schedules the daily post. A front end delivers it.
package post

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"example.com/goldpath/commands/internal/calendar"
	"example.com/goldpath/commands/internal/chat"
	"example.com/goldpath/store"
)

// Post is a daily post that is due.
type Post struct {
	chat.Message
	Server  store.ServerID
	Channel store.ChannelID
	Day     int    // which challenge it announces
	Nonce   string // the same for every try
	Marker  string // the route of a button that only this post has
	// Thread names the thread to open on the post, once it is sent. It is empty for none.
	Thread string
	// FirstTried is the earliest that another try may have reached Discord, or
	// zero if there has been none.
	FirstTried time.Time
	// Sent is for the front end to fill in before it settles a delivered post.
	// Without it, the post is never edited.
	Sent store.MessageID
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

// A post is offered again after as long as it has been trying, within these.
const (
	soonestRetry = time.Minute
	latestRetry  = 15 * time.Minute
)

// EditEvery is the least time between a post and its edit, or between two edits.
const EditEvery = time.Minute

// lateAfter is how long the posts of a crowded minute can take. One that is later
// may have gone out already, with its record lost to the restoring of a backup.
const lateAfter = 5 * time.Minute

// Schedule decides when each server's post goes out, and what it says.
type Schedule struct {
	Store *store.Store
	Now   func() time.Time
}

// Claim gives up to limit posts that are due, having first recorded that they may
// go out and when to try again. One that cannot be written does not stop the rest.
func (s *Schedule) Claim(ctx context.Context, limit int) ([]Post, error) {
	type claim struct {
		server     store.Server
		challenge  store.Challenge
		firstTried time.Time
	}
	var claims []claim
	now := s.Now()
	err := s.Store.UpdateDueServers(ctx, now, limit, calendar.Next, func(server *store.Server, today store.Challenge) {
		post := &server.Post
		switch {
		case post.Day != today.Day:
			first := claim{server: *server, challenge: today}
			if now.Sub(today.Opens) > lateAfter {
				first.firstTried = today.Opens
			}
			claims = append(claims, first)
			*post = store.Posting{Day: today.Day, State: store.PostSending, FirstTried: now}
		case post.State == store.PostSending:
			claims = append(claims, claim{*server, today, post.FirstTried})
		default:
			post.Due = today.Closes
			return
		}
		if post.Due = now.Add(min(max(now.Sub(post.FirstTried), soonestRetry), latestRetry)); post.Due.After(today.Closes) {
			post.Due = today.Closes
		}
	})
	if err != nil {
		return nil, err
	}

	var posts []Post
	for _, c := range claims {
		message, thread, failure := s.Write(ctx, c.server, c.challenge)
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("write the post of server %d: %w", c.server.ID, failure))
			continue
		}
		if !c.server.Thread {
			thread = ""
		}
		posts = append(posts, Post{
			Message: message, Server: c.server.ID, Channel: c.server.Channel, Day: int(c.challenge.Day), FirstTried: c.firstTried,
			Nonce: strconv.FormatInt(int64(c.server.Channel), 36) + "-" + strconv.Itoa(int(c.challenge.Day)), Marker: postMarker(c.challenge),
			Thread: thread,
		})
	}
	return posts, err
}

// Settle records how a try at a post ended.
func (s *Schedule) Settle(ctx context.Context, post Post, delivery Delivery) error {
	if delivery == TryLater { // the claim has planned the next try
		return nil
	}
	c, err := s.Store.Challenge(ctx, post.Server, store.Day(post.Day))
	if err != nil {
		return err
	}
	if delivery == Delivered && post.Sent != 0 {
		sent := store.LiveMessage{Server: c.Server, Day: c.Day, Channel: post.Channel, ID: post.Sent}
		// An hour leaves time for the last rounds, and for a retry of their edit.
		if err := s.Store.Follow(ctx, sent, s.Now().Add(EditEvery), c.Closes.Add(time.Hour)); err != nil {
			return err
		}
	}
	return s.Store.UpdateServer(ctx, post.Server, func(server *store.Server) {
		switch latest := &server.Post; {
		case latest.Day != c.Day || latest.State != store.PostSending: // settled already, or a later post has begun
		case server.Channel != post.Channel: // the channel was changed, so try that one
		case delivery == Delivered:
			latest.State, latest.Due = store.PostDelivered, c.Closes
		case delivery == NotAllowed: // a permission can come back, unlike a channel
			latest.State, latest.Due = store.PostNotAllowed, c.Closes
		default:
			latest.State, latest.Due = store.PostChannelGone, time.Time{}
		}
	})
}

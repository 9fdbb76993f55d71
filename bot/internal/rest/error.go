package rest

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
)

// Code is one of Discord's JSON error codes.
type Code int

// The codes that the bot tells apart.
const (
	UnknownChannel      Code = 10003
	UnknownServer       Code = 10004
	TooManyAttachments  Code = 30015
	RequestTooLarge     Code = 40005
	AlreadyAcknowledged Code = 40060
	BlockedByCloudflare Code = 40333
	EmptyMessage        Code = 50006
	MissingPermissions  Code = 50013
	InvalidBody         Code = 50035
	FileTooLarge        Code = 50045
	ReplyNeedsHistory   Code = 160002
	BlockedByAutoMod    Code = 200000
)

// Error is a response other than success.
type Error struct {
	Status  int    `json:"-"`
	Code    Code   `json:"code"` // zero if the body was not Discord's JSON
	Message string `json:"message"`
}

func (e *Error) Error() string {
	return fmt.Sprintf("HTTP %d, code %d %q", e.Status, e.Code, e.Message)
}

// HasCode reports whether err is an Error with one of the codes.
func HasCode(err error, codes ...Code) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(codes, e.Code)
}

// HasStatus reports whether err is an Error with the HTTP status.
func HasStatus(err error, status int) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Status == status
}

// Refused reports whether Discord understood the request and will not do it, so
// that trying again is pointless. A 4xx from something in front of Discord, a
// rate limit and a bad token say nothing about the request itself.
func Refused(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Code != 0 && e.Code != BlockedByCloudflare &&
		e.Status < http.StatusInternalServerError &&
		e.Status != http.StatusTooManyRequests && e.Status != http.StatusUnauthorized
}

// Package migrations holds the database schema as numbered, forward-only SQL.
// A file that has been released is never edited: a change is a new file.
package migrations

import "embed"

// FS holds the migrations in goose's format.
//
//go:embed *.sql
var FS embed.FS

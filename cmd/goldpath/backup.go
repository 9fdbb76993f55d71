package main

import (
	"context"
	"fmt"

	"example.com/goldpath/store"
)

// servedDB is the flag of the commands that work on the bot's own database.
type servedDB struct {
	DB string `env:"GOLDPATH_DB" default:"goldpath.db" placeholder:"FILE" help:"The database file (default: ${default})."`
}

type backupCmd struct {
	File string `arg:"" help:"Where to put the copy. It must not exist yet."`
	servedDB
}

func (c *backupCmd) Run(ctx context.Context) error {
	if err := store.Backup(ctx, c.DB, c.File); err != nil {
		return err
	}
	_, err := fmt.Printf("Copied %s to %s, and verified the copy.\n", c.DB, c.File)
	return err
}

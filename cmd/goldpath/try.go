package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rs/zerolog"

	"example.com/goldpath/cmd/goldpath/internal/terminal"
	"example.com/goldpath/commands"
	"example.com/goldpath/store"
)

type tryCmd struct {
	DB    string `env:"GOLDPATH_DB" placeholder:"FILE" help:"The database file (default: goldpath/try.db in your cache folder)."`
	Files string `placeholder:"DIR" help:"Where pictures and files are saved (default: a new temporary folder)."`
}

func (c *tryCmd) Run() (err error) {
	if c.DB == "" {
		if c.DB, err = defaultTryDB(); err != nil {
			return fmt.Errorf("find a place for the database (name one with --db): %w", err)
		}
	}
	// Only our own faults are logged here: the rest is on the screen anyway.
	ctx := newLogger().Level(zerolog.ErrorLevel).WithContext(context.Background())
	db, err := store.Open(ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return terminal.Chat(ctx, commands.New(commands.Config{Store: db, OnDemand: true}), os.Stdin, os.Stdout, c.Files)
}

func defaultTryDB() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "goldpath")
	return filepath.Join(folder, "try.db"), os.MkdirAll(folder, 0o700)
}

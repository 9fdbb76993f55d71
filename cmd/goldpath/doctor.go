package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/goldpath/bot"
	"example.com/goldpath/store"
)

type doctorCmd struct {
	Channel          store.ChannelID `placeholder:"ID" help:"Also send, edit and delete one of each kind of message in this channel."`
	DiscordTokenFile string          `env:"DISCORD_TOKEN_FILE" placeholder:"FILE" help:"A file that holds the token, in place of DISCORD_TOKEN."`
	servedDB
	DiscordAPI string `env:"GOLDPATH_DISCORD_API" placeholder:"URL" help:"The base of every REST call, for a proxy (default: Discord's own)."`

	faults int
}

func (c *doctorCmd) Run(ctx context.Context) error {
	found, fault := inspectDatabase(ctx, c.DB)
	c.report(bot.Finding{Check: "database", Found: found, Fault: fault})
	if err := c.checkDiscord(ctx); err != nil {
		return err
	}
	if c.faults > 0 {
		return exitError{code: 1}
	}
	return nil
}

func (c *doctorCmd) report(f bot.Finding) {
	verdict, found := "ok", f.Found
	if f.Fault != nil {
		c.faults++
		verdict, found = "FAIL", strings.ReplaceAll(f.Fault.Error(), "\n", "\n      ")
	}
	fmt.Printf("%-4s  %s: %s\n", verdict, f.Check, found)
}

func (c *doctorCmd) checkDiscord(ctx context.Context) error {
	stage, err := newRehearsal(ctx)
	if err != nil {
		return err
	}
	defer stage.close()
	var doctor *bot.Doctor
	token, err := (&serveCmd{DiscordTokenFile: c.DiscordTokenFile}).token()
	if err == nil {
		doctor, err = bot.NewDoctor(bot.Config{Token: token, App: stage.app, API: c.DiscordAPI}, c.report)
	}
	if err != nil {
		c.report(bot.Finding{Check: "settings", Fault: err})
	} else if doctor.CheckSetup(ctx) && c.Channel != 0 {
		samples, err := stage.samples(ctx)
		if err != nil {
			return fmt.Errorf("make the sample messages: %w", err)
		}
		doctor.CheckChannel(ctx, c.Channel, samples)
	}
	return nil
}

func inspectDatabase(ctx context.Context, path string) (string, error) {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return "", fmt.Errorf("make its folder, or correct GOLDPATH_DB (%w)", err)
	}
	if err := checkWritable(path); err != nil {
		return "", fmt.Errorf("let the bot's user write to it and its folder, and run this as that user (%w)", err)
	}
	switch err := store.Inspect(ctx, path); {
	case errors.Is(err, fs.ErrNotExist):
		return path + " does not exist yet; serve will make it", nil
	case err != nil:
		return "", fmt.Errorf("%s: %w: check GOLDPATH_DB, or else restore a backup", path, err)
	}
	return path + " is sound, and can be written", nil
}

// checkWritable finds what would keep serve from writing, and changes no data.
func checkWritable(path string) error {
	for _, ending := range []string{"", "-wal", "-shm", ".lock"} {
		if file, err := os.OpenFile(path+ending, os.O_RDWR, 0); err == nil {
			file.Close()
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".doctor-*")
	if err != nil {
		return err
	}
	_, err = probe.WriteString("room on the disk")
	return errors.Join(err, probe.Close(), os.Remove(probe.Name()))
}

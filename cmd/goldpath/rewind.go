package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"example.com/goldpath/store"
)

type rewindCmd struct {
	Yes bool `help:"Do it. Without this, only say what would go."`
	servedDB
}

func (c *rewindCmd) Run(ctx context.Context) (err error) {
	if _, err := os.Stat(c.DB); err != nil {
		return fmt.Errorf("find the database: %w", err)
	}
	db, err := store.OpenExclusive(ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	now := time.Now().UTC()
	ahead, err := db.ServersAhead(ctx, now)
	if err != nil {
		return err
	}
	fmt.Printf("The clock says %s UTC. Servers with challenges that open later: %d.\n", now.Format(time.DateTime), ahead)
	if ahead == 0 {
		return nil
	}
	if !c.Yes {
		fmt.Println("If the clock is right, add --yes to delete those challenges and their results. A backup is made first.")
		return nil
	}
	backup := fmt.Sprintf("%s.rewind-%d.bak", c.DB, now.Unix())
	if err := store.Backup(ctx, c.DB, backup); err != nil {
		return err
	}
	if err := db.Rewind(ctx, now); err != nil {
		return err
	}
	fmt.Printf("Deleted them. The database as it was is in %s.\n", backup)
	return nil
}

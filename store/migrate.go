package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"

	"example.com/goldpath/migrations"
)

var errForeign = errors.New("it is not a Goldpath database")

// migrate brings the database at path up to this program's schema.
func migrate(ctx context.Context, path string, writer *sql.DB) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, writer, migrations.FS)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	known := sources[len(sources)-1].Version

	found, err := schemaVersion(ctx, path)
	if err != nil {
		return err
	}
	if found > known {
		return fmt.Errorf("it was written by a newer Goldpath (schema %d; this one knows up to %d): run the newer version, or restore a backup", found, known)
	}
	// Only now is the file known to be ours. A restored copy may have any mode.
	for _, file := range []string{path, path + "-wal", path + "-shm"} {
		if err := os.Chmod(file, privateMode); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	stem := path + ".schema-"
	removeDrafts(filepath.Dir(path), func(backup string) bool { return strings.HasPrefix(backup, filepath.Base(stem)) })
	if found > 0 && found < known {
		if err := backUp(ctx, path, fmt.Sprintf("%s%d.bak", stem, found), os.Rename); err != nil {
			return fmt.Errorf("back up before upgrading: %w", err)
		}
	}
	_, err = provider.Up(ctx)
	return err
}

// schemaVersion looks through a read-only connection of its own, because
// merely connecting as the writer can change the file.
func schemaVersion(ctx context.Context, path string) (int64, error) {
	db := connect(path, 1, "mode=ro")
	defer db.Close()
	if err := db.PingContext(ctx); err != nil {
		return 0, err
	}
	tables, err := all(ctx, db, column[string], `SELECT name FROM sqlite_schema WHERE type = 'table'`)
	if err != nil || len(tables) == 0 {
		return 0, err
	}
	if !slices.Contains(tables, "goose_db_version") {
		return 0, errForeign
	}
	return one(ctx, db, column[int64], `SELECT coalesce(max(version_id), 0) FROM goose_db_version`)
}

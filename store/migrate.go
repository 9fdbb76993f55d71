package store

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/pressly/goose/v3"

	"example.com/goldpath/migrations"
)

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
	if found > 0 && found < known {
		if err := backUp(ctx, path, fmt.Sprintf("%s.schema-%d.bak", path, found)); err != nil {
			return fmt.Errorf("back up before upgrading: %w", err)
		}
	}
	_, err = provider.Up(ctx)
	return err
}

// schemaVersion looks through a read-only connection of its own, because
// merely connecting as the writer can change the file.
func schemaVersion(ctx context.Context, path string) (int64, error) {
	db, err := connect(path, 1, "mode=ro")
	if err != nil {
		return 0, err
	}
	defer db.Close()
	tables, err := one(ctx, db, column[int], `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`)
	if err != nil || tables == 0 {
		return 0, err
	}
	return one(ctx, db, column[int64], `SELECT coalesce(max(version_id), 0) FROM goose_db_version`)
}

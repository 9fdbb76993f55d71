package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Backup writes a verified copy of the database at path, which may be in use,
// to a new file. It never replaces a file, and leaves none if it fails.
func Backup(ctx context.Context, path, to string) error {
	if _, err := os.Lstat(to); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("back up to %s: %w", to, cmp.Or(err, fs.ErrExist))
	}
	return backUp(ctx, path, to, renameToNew)
}

// renameToNew is os.Rename that replaces nothing. It claims the name first, since
// not every file system has hard links.
func renameToNew(from, to string) error {
	claim, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL|os.O_WRONLY, privateMode)
	if err != nil {
		return err
	}
	if err = errors.Join(claim.Close(), os.Rename(from, to)); err != nil {
		return errors.Join(err, os.Remove(to))
	}
	return nil
}

// backUp makes a draft of the copy, and has rename give it its name once it is sound.
func backUp(ctx context.Context, path, to string, rename func(from, to string) error) error {
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("find the database: %w", err)
	}
	removeDrafts(filepath.Dir(to), func(name string) bool { return name == filepath.Base(to) })
	draft, err := newDraft(to)
	if err != nil {
		return fmt.Errorf("back up: %w", err)
	}
	defer os.Remove(draft.Name())

	err = copyInto(ctx, path, draft.Name())
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return fmt.Errorf("copy %s: %w", path, err)
	}
	if err := verify(ctx, draft.Name()); err != nil {
		return fmt.Errorf("verify the copy of %s: %w", path, err)
	}
	if err := rename(draft.Name(), to); err != nil {
		return fmt.Errorf("back up: %w", err)
	}
	if err := syncFolder(filepath.Dir(to)); err != nil {
		return errors.Join(fmt.Errorf("back up: %w", err), os.Remove(to))
	}
	return nil
}

// syncFolder makes a new name outlast a power cut. Tests replace it, having no
// other way to see a sync.
var syncFolder = func(path string) error {
	if runtime.GOOS == "windows" { // which cannot sync a folder
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// copyInto reads one snapshot, so the writer is never held up.
func copyInto(ctx context.Context, path, emptyFile string) error {
	db := connect(path, 1, "mode=ro")
	defer db.Close()
	_, err := db.ExecContext(ctx, `VACUUM INTO ?`, emptyFile)
	return err
}

func verify(ctx context.Context, path string) error {
	if version, err := schemaVersion(ctx, path); err != nil || version == 0 {
		return cmp.Or(err, errForeign)
	}
	db := connect(path, 1, "mode=ro")
	defer db.Close()
	faults, err := all(ctx, db, column[string], `
		SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok'
		UNION ALL SELECT 'a row of ' || "table" || ' has lost its parent' FROM pragma_foreign_key_check
		LIMIT 5`)
	if err == nil && len(faults) > 0 {
		err = errors.New(strings.Join(faults, "; "))
	}
	return err
}

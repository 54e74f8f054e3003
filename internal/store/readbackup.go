package store

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"
)

// The faults of a backup file, besides a [BadLineError].
var (
	ErrNotABackup    = errors.New("this is not a backup file")
	ErrNewerBackup   = errors.New("a later release wrote this backup")
	ErrBackupCut     = errors.New("the backup is cut short")
	ErrBackupAltered = errors.New("the backup does not match its checksum")
)

// A BadLineError is the number of a backup's line that cannot be read.
type BadLineError int

func (e BadLineError) Error() string { return fmt.Sprintf("line %d of the backup is damaged", int(e)) }

// ReadBackup passes each log of a backup to each, and returns the device's own JSON, if any. Only at its end is
// a file known to be sound, so read it once to check it. A text editor's byte order mark, line ends and blank lines do no harm.
func ReadBackup(r io.Reader, each func(key string, records []Record) error) (device []byte, _ error) {
	lines, sum, seen := bufio.NewReader(r), sha256.New(), map[string]bool{}
	if start, _ := lines.Peek(64); !bytes.Contains(start, []byte(backupFormat)) {
		return nil, ErrNotABackup // which may have no line end in a gigabyte
	}
	for number, begun, ended := 1, false, false; ; number++ {
		text, err := lines.ReadBytes('\n')
		if err != nil && err != io.EOF {
			return nil, err
		}
		text = bytes.Trim(text, "\ufeff \t\r\n")
		var line backupLine
		switch unreadable := json.Unmarshal(text, &line) != nil; {
		case len(text) == 0 && err == nil:
			continue
		case len(text) == 0 && ended:
			return device, nil
		case ended:
			return nil, BadLineError(number)
		case unreadable && err == io.EOF:
			return nil, ErrBackupCut
		case unreadable:
			return nil, BadLineError(number)
		case !begun && line.Format == backupFormat && line.Version > backupVersion:
			return nil, ErrNewerBackup
		case !begun && (line.Format != backupFormat || line.Version != backupVersion):
			return nil, ErrNotABackup
		case !begun:
			begun, device = true, line.Device
		case line.SHA256 != "":
			if ended = line.SHA256 == hex.EncodeToString(sum.Sum(nil)); !ended {
				return nil, ErrBackupAltered
			}
		case len(line.Records) == 0 || seen[line.Key]:
			return nil, BadLineError(number)
		default:
			seen[line.Key] = true
			if err := each(line.Key, line.records()); err != nil {
				return nil, err
			}
		}
		sum.Write(append(text, '\n'))
	}
}

func (line backupLine) records() []Record {
	records := make([]Record, len(line.Records))
	for i, r := range line.Records {
		records[i] = Record{Seq: i + 1, At: time.UnixMilli(r.At), CommandID: r.CommandID, Body: r.Body}
	}
	return records
}

package clock

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unique"
)

const (
	maxPeriods = 8
	maxMoves   = 999
	maxTime    = 30 * 24 * time.Hour
	maxBonus   = 24 * time.Hour
	maxText    = 256
)

// modeSigns holds the sign of each Mode, in order.
const modeSigns = "+db"

// decimalComma allows one digit only, since "90,30" is more likely meant as two periods.
var decimalComma = regexp.MustCompile(`(\d),(\d)(\D|$)`)

// Fault names what is wrong with the text of a time control.
type Fault string

// The faults of a time control.
const (
	BadMoves       Fault = "moves"       // not a number of moves from 1 to 999
	BadTime        Fault = "time"        // not a time above zero and up to 30 days
	BadBonus       Fault = "bonus"       // not a number of seconds up to 24 hours
	OpenPeriod     Fault = "open-period" // a period for all moves is followed by another
	TooManyPeriods Fault = "too-long"    // over 8 periods, or 256 bytes
)

// ParseError reports text that is no time control.
type ParseError struct {
	Fault  Fault
	Period string // the text of the period at fault
}

func (e *ParseError) Error() string {
	want := map[Fault]string{
		BadMoves:       "the number of moves must be from 1 to 999",
		BadTime:        "the time must be minutes (5) or seconds (30s), above zero and up to 30 days",
		BadBonus:       "the time per move must be seconds, up to 24 hours",
		OpenPeriod:     "only the last period may go without a number of moves",
		TooManyPeriods: "at most 8 periods and 256 bytes",
	}
	return fmt.Sprintf("clock: %q: %s", e.Period, want[e.Fault])
}

// Parse reads a time control: periods separated by commas, each of the form
// [MOVES/]TIME[(+|d|b)SECONDS]. TIME is in minutes, unless it has a unit: "30s",
// "5min", "1h" or "1h30". Numbers may have up to three decimals after a point or,
// in a control with no MOVES, one after a comma: "3,5+2". Empty text is the zero
// Control. The error is a [*ParseError].
func Parse(text string) (Control, error) {
	if len(text) > maxText {
		return Control{}, &ParseError{TooManyPeriods, strings.ToValidUTF8(text[:32], "") + "…"}
	}
	if strings.TrimSpace(text) == "" {
		return Control{}, nil
	}
	if !strings.Contains(text, "/") {
		text = decimalComma.ReplaceAllString(text, "$1.$2$3")
	}
	parts := strings.Split(text, ",")
	if len(parts) > maxPeriods {
		return Control{}, &ParseError{TooManyPeriods, text}
	}
	s := schedule{count: len(parts)}
	for i, part := range parts {
		period, fault := parsePeriod(strings.ToLower(part))
		if fault == "" && period.Moves == 0 && i < len(parts)-1 {
			fault = OpenPeriod
		}
		if fault != "" {
			return Control{}, &ParseError{fault, strings.TrimSpace(part)}
		}
		s.periods[i] = period
	}
	return Control{unique.Make(s)}, nil
}

func parsePeriod(text string) (Period, Fault) {
	var p Period
	if count, rest, found := strings.Cut(text, "/"); found {
		moves, err := strconv.ParseUint(strings.TrimSpace(count), 10, 16)
		if err != nil || moves == 0 || moves > maxMoves {
			return p, BadMoves
		}
		p.Moves, text = int(moves), rest
	}
	base, bonus := text, "0"
	if i := strings.IndexAny(text, modeSigns); i >= 0 {
		base, bonus = text[:i], text[i+1:]
		p.Mode = Mode(strings.IndexByte(modeSigns, text[i]))
	}
	var ok bool
	if p.Time, ok = parseTime(base); !ok || p.Time == 0 || p.Time > maxTime {
		return p, BadTime
	}
	if p.Bonus, ok = parseDuration(bonus, time.Second, maxBonus); !ok {
		return p, BadBonus
	}
	if p.Bonus == 0 {
		p.Mode = Increment
	}
	return p, ""
}

// parseTime reads the main time of a period.
func parseTime(text string) (time.Duration, bool) {
	var total time.Duration
	if hours, minutes, found := strings.Cut(text, "h"); found {
		var ok bool
		if total, ok = parseNumber(hours, time.Hour, maxTime); !ok || strings.TrimSpace(minutes) == "" {
			return total, ok
		}
		text = minutes
	}
	if number, unit, found := strings.Cut(strings.TrimSpace(text), "m"); found {
		minutes, ok := parseNumber(number, time.Minute, maxTime)
		return total + minutes, ok && (unit == "" || unit == "n" || unit == "in")
	}
	rest, ok := parseDuration(text, time.Minute, maxTime)
	return total + rest, ok
}

// parseDuration reads a number of units, or of seconds if it ends in "s" or "sec".
func parseDuration(text string, unit, limit time.Duration) (time.Duration, bool) {
	if number, rest, found := strings.Cut(strings.TrimSpace(text), "s"); found && (rest == "" || rest == "ec") {
		text, unit = number, time.Second
	}
	return parseNumber(text, unit, limit)
}

// parseNumber reads a decimal number of units.
func parseNumber(text string, unit, limit time.Duration) (time.Duration, bool) {
	text = strings.TrimSpace(text)
	whole, decimals, hasPoint := strings.Cut(text, ".")
	if whole == "" || len(decimals) > 3 || hasPoint && decimals == "" {
		return 0, false
	}
	thousandths, err := strconv.ParseUint(whole+decimals+"000"[len(decimals):], 10, 63)
	step := unit / 1000
	if err != nil || thousandths > uint64(limit/step) {
		return 0, false
	}
	return time.Duration(thousandths) * step, true
}

// String writes c as [Parse] reads it. The zero Control gives empty text.
func (c Control) String() string {
	var text []byte
	for i, p := range c.Periods() {
		if i > 0 {
			text = append(text, ',')
		}
		if p.Moves > 0 {
			text = append(strconv.AppendInt(text, int64(p.Moves), 10), '/')
		}
		if p.Time%time.Minute == 0 {
			text = strconv.AppendInt(text, int64(p.Time/time.Minute), 10)
		} else {
			text = append(appendSeconds(text, p.Time), 's')
		}
		text = appendSeconds(append(text, modeSigns[p.Mode]), p.Bonus)
	}
	return string(text)
}

func appendSeconds(text []byte, d time.Duration) []byte {
	return strconv.AppendFloat(text, float64(d.Milliseconds())/1000, 'f', -1, 64)
}

// MarshalText writes c as [Control.String] does.
func (c Control) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads text as [Parse] does.
func (c *Control) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*c = parsed
	}
	return err
}

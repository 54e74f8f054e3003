package main

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// inFrench translates a name such as "Sicilian Defense: Najdorf Variation, English Attack".
func inFrench(name string) string {
	var parts [2]string
	family, rest, _ := strings.Cut(name, ": ")
	for i, part := range [...]string{family, rest} {
		segments := strings.Split(part, ", ")
		for j, segment := range segments {
			segments[j] = translateSegment(segment, i+j == 0)
		}
		parts[i] = strings.Join(segments, ", ")
	}
	first, size := utf8.DecodeRuneInString(parts[0])
	return strings.TrimSuffix(string(unicode.ToUpper(first))+parts[0][size:]+"\u00a0: "+parts[1], "\u00a0: ")
}

// translateSegment puts the noun first, and what qualifies it after: "Closed Berlin
// Defense" is "défense de Berlin fermée". A segment with no noun is a variation.
func translateSegment(segment string, isFamily bool) string {
	if whole, ok := phrases[segment]; ok || segment == "" {
		return whole
	}
	if head, moves, ok := strings.Cut(" "+segment, " with "); ok {
		return strings.TrimSpace(translateSegment(strings.TrimSpace(head), isFamily) + " avec " + frenchMoves(strings.ReplaceAll(moves, " and ", " et ")))
	}
	words, noun := strings.Fields(segment), nouns["Variation"]
	var after []string // such as "Accepted"
	for i, word := range slices.Backward(words) {
		if found, ok := nouns[word]; ok {
			noun, words, after = found, words[:i:i], words[i+1:]
			break
		}
	}
	if isFamily && !slices.ContainsFunc(strings.Fields(segment), func(w string) bool { return nouns[w].text != "" }) {
		noun = nouns["Opening"]
	}
	return strings.Join(slices.Concat([]string{noun.text}, qualify(words, noun.feminine), qualify(after, noun.feminine)), " ")
}

// qualify translates the words before a noun. Adjectives at either end go last, and
// the rest is a known complement, or else a name that stays as it is.
func qualify(words []string, feminine bool) []string {
	if len(words) == 0 {
		return nil
	}
	text, last := strings.Join(words, " "), len(words)-1
	if complement, ok := complements[text]; ok {
		return []string{complement}
	}
	if forms, ok := adjectives[text]; ok {
		masculine, ending, _ := strings.Cut(forms, "/")
		if !feminine || ending == "" {
			return []string{masculine}
		}
		return []string{masculine + ending}
	}
	if last > 0 && adjectives[words[0]] != "" {
		return append(qualify(words[1:], feminine), qualify(words[:1], feminine)...)
	}
	if last > 0 && adjectives[words[last]] != "" {
		return append(qualify(words[:last], feminine), qualify(words[last:], feminine)...)
	}
	text = strings.TrimSuffix(strings.TrimSuffix(text, "'s"), "'")
	return []string{frenchMoves(spellings.Replace(text))}
}

var pieceMove = regexp.MustCompile(`\b[KQRBN][a-h]?x?[a-h][1-8]\b`)

func frenchMoves(text string) string {
	return pieceMove.ReplaceAllStringFunc(text, func(move string) string {
		return string("RDTFC"[strings.IndexByte("KQRBN", move[0])]) + move[1:]
	})
}

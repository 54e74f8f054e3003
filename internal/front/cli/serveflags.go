package cli

import (
	"io"
	"log/slog"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/autrait/autrait/internal/front/server"
	"github.com/autrait/autrait/internal/i18n"
)

const defaultAddr = "127.0.0.1:8064"

type serveOptions struct {
	// atHome is for the bare command: it opens the browser, moves off a taken port, and can be controlled from the page.
	atHome, noBrowser bool
	// particular says that a flag asks for a server unlike one that may be running.
	particular bool

	addr           string
	addrGiven, lan bool
	db, engine     string
	searches       int
	absenceLimit   time.Duration

	publicURL, listing  string
	hosts, proxies      []string
	logLevel, logFormat string
	limits              server.Limits
}

func (a *app) addServeFlags(cmd *cobra.Command, o *serveOptions) {
	flags := cmd.Flags()
	help := func(name string) string { return a.lang.T("serve.flag." + name) }
	text := func(value *string, name, initial string) { flags.StringVar(value, name, initial, help(name)) }
	count := func(value *int, name string) { flags.Var((*countFlag)(value), name, help(name)) }

	text(&o.addr, "addr", defaultAddr)
	flags.BoolVar(&o.lan, "lan", false, help("lan"))
	a.addDatabaseFlag(cmd, &o.db)
	text(&o.engine, "engine", "")
	if o.atHome {
		flags.BoolVar(&o.noBrowser, "no-browser", false, help("no-browser"))
	}
	count(&o.searches, "searches")
	flags.DurationVar(&o.absenceLimit, "absence-limit", 2*time.Minute, help("absence-limit"))
	text(&o.publicURL, "public-url", "")
	flags.StringSliceVar(&o.hosts, "allow-host", nil, help("allow-host"))
	flags.StringSliceVar(&o.proxies, "trusted-proxy", nil, help("trusted-proxy"))
	text(&o.listing, "listing", "")
	text(&o.logLevel, "log-level", o.logLevel)
	text(&o.logFormat, "log-format", "text")

	o.limits = server.DefaultLimits
	count(&o.limits.Sockets, "max-sockets")
	count(&o.limits.SocketsPerAddress, "max-sockets-per-address")
	count(&o.limits.ConnectionsPerAddress, "max-connections-per-address")
	count(&o.limits.RequestsPerMinute, "requests-per-minute")
	count(&o.limits.MessagesPerMinute, "messages-per-minute")
	count(&o.limits.GamesPerHour, "games-per-hour")
	count(&o.limits.HeavyPerMinute, "analyses-per-minute")
}

func hideOperatorFlags(cmd *cobra.Command) {
	cmd.LocalNonPersistentFlags().VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = !slices.Contains([]string{"addr", "lan", "db", "engine", "no-browser"}, flag.Name)
	})
}

// A countFlag is a whole number that is not negative.
type countFlag int

func (c *countFlag) String() string { return strconv.Itoa(int(*c)) }
func (c *countFlag) Type() string   { return "int" }

func (c *countFlag) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 31)
	*c = countFlag(n)
	return err
}

// readEnvironment fills each of the command's own flags that was not given from
// its variable: --max-sockets from AUTRAIT_MAX_SOCKETS.
func readEnvironment(cmd *cobra.Command) (err error) {
	cmd.LocalNonPersistentFlags().VisitAll(func(flag *pflag.Flag) {
		name := "AUTRAIT_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		value := os.Getenv(name)
		if value == "" || flag.Changed || flag.Name == "help" || flag.Name == "version" {
			return
		}
		if cmd.Flags().Set(flag.Name, value) != nil {
			err = usageError("serve.bad-variable", "Name", name, "Value", i18n.Excerpt(value), "Flag", flag.Name)
		}
	})
	return err
}

// forServer checks the flags, and returns the options that come from them alone.
func (o *serveOptions) forServer(logs io.Writer) (options server.Options, err error) {
	options = server.Options{Limits: o.limits, Hosts: o.hosts, Listing: server.Listing(o.listing)}
	if !slices.Contains([]server.Listing{"", server.ListHost, server.ListEveryone, server.ListNobody}, options.Listing) {
		return options, badFlag("listing", o.listing, "host, everyone, nobody")
	}
	if o.absenceLimit < time.Second {
		return options, badFlag("absence-limit", o.absenceLimit.String(), "30s, 5m, 24h")
	}
	if options.PublicURL, err = parsePublicURL(o.publicURL); err != nil {
		return options, err
	}
	if options.TrustedProxies, err = parseProxies(o.proxies); err != nil {
		return options, err
	}
	options.Logger, err = o.logger(logs)
	return options, err
}

func badFlag(name, value, examples string) error {
	return usageError("serve.bad-flag", "Flag", name, "Value", i18n.Excerpt(value), "Examples", examples)
}

// parsePublicURL refuses a path, since the page needs the root of its site.
func parsePublicURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(text, "/")))
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" || *u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		return nil, badFlag("public-url", text, "https://chess.example.org")
	}
	// A browser leaves the usual port out of its Origin.
	u.Host = strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u, nil
}

func parseProxies(texts []string) ([]netip.Prefix, error) {
	var prefixes []netip.Prefix
	for _, text := range texts {
		text = strings.TrimSpace(text)
		prefix, err := netip.ParsePrefix(text)
		if addr, notAddr := netip.ParseAddr(text); notAddr == nil {
			prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
		}
		if err != nil {
			return nil, badFlag("trusted-proxy", text, "127.0.0.1, 10.0.0.0/8")
		}
		prefixes = append(prefixes, prefix)
	}
	return prefixes, nil
}

func (o *serveOptions) logger(to io.Writer) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(o.logLevel)) != nil {
		return nil, badFlag("log-level", o.logLevel, "debug, info, warn, error")
	}
	switch options := (&slog.HandlerOptions{Level: level}); o.logFormat {
	case "text":
		return slog.New(slog.NewTextHandler(to, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(to, options)), nil
	}
	return nil, badFlag("log-format", o.logFormat, "text, json")
}

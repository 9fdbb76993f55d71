package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strconv"

	"example.com/goldpath/bot/discordtest/internal/rules"
)

const apiPrefix = "/api/v10"

var userAgent = regexp.MustCompile(`^DiscordBot \(\S+, \S+\)`)

// endpoint is one REST call.
type endpoint struct {
	route     Route
	operation rules.Operation // empty if there is no body
	// authorized calls need the bot's token, and count towards its global limit.
	authorized bool
	handle     handler
}

// handler runs under the lock. A nil result is 204.
type handler func(*request) (any, *refusal)

// refusal is an error response.
type refusal struct {
	status, code int
	message      string
	// violation is set if a correct bot would not have made the request.
	violation bool
}

func denied(status, code int, message string) *refusal {
	return &refusal{status: status, code: code, message: message}
}

func brokenRule(status, code int, rule string) *refusal {
	return &refusal{status: status, code: code, message: rule, violation: true}
}

func invalid(format string, args ...any) *refusal {
	return brokenRule(http.StatusBadRequest, 50035, fmt.Sprintf(format, args...))
}

func (r *refusal) excusedIf(excused bool) *refusal {
	r.violation = !excused
	return r
}

func (d *Discord) routes() http.Handler {
	mux := http.NewServeMux()
	handle := func(method, path string, e endpoint) {
		mux.Handle(method+" "+apiPrefix+path, d.withFaults(e.route, e.authorized, d.serve(e)))
	}
	const webhook, member = "/webhooks/{application}/{token}", "/guilds/{guild}/members/{user}"
	const messages, message = "/channels/{channel}/messages", "/channels/{channel}/messages/{message}"
	handle("GET", "/gateway", endpoint{RouteGateway, "", false, d.gateway})
	handle("GET", "/gateway/bot", endpoint{RouteGateway, "", true, d.gatewayForBot})
	handle("PUT", "/applications/{application}/commands", endpoint{RouteCommands, rules.PutCommands, true, d.putCommands})
	handle("GET", "/applications/{application}/commands", endpoint{RouteApplication, "", true, d.listCommands})
	handle("GET", "/applications/@me", endpoint{RouteApplication, "", true, d.getApplication})
	handle("POST", "/interactions/{interaction}/{token}/callback", endpoint{RouteCallback, rules.SendCallback, false, d.callback})
	handle("PATCH", webhook+"/messages/@original",
		endpoint{RouteEdit, rules.EditOriginal, false, d.inWebhook(rules.Edit, d.editOriginal)})
	handle("POST", webhook,
		endpoint{RouteFollowUp, rules.SendFollowUp, false, d.inWebhook(rules.InteractionReply, d.followUp)})
	handle("POST", messages, endpoint{RoutePost, rules.SendMessage, true, d.inChannel(d.createMessage)})
	handle("GET", messages, endpoint{RouteHistory, "", true, d.inChannel(d.listMessages)})
	handle("PATCH", message, endpoint{RouteEditPost, rules.EditMessage, true, d.inChannel(d.editMessage)})
	handle("DELETE", message, endpoint{routeDeletePost, "", true, d.inChannel(d.deleteMessage)})
	handle("POST", message+"/threads", endpoint{RouteThread, rules.StartThread, true, d.inChannel(d.startThread)})
	handle("GET", "/guilds/{guild}/roles", endpoint{RouteServer, "", true, d.inServer((*Server).listRoles)})
	handle("POST", "/guilds/{guild}/roles", endpoint{RouteRole, "", true, d.inServer((*Server).createRole)})
	handle("GET", "/guilds/{guild}/channels", endpoint{RouteServer, "", true, d.inServer((*Server).listChannels)})
	handle("GET", member, endpoint{RouteServer, "", true, d.inServer((*Server).getMember)})
	handle("PUT", member+"/roles/{role}", endpoint{RouteRole, "", true, d.inServer((*Server).setRole)})
	handle("DELETE", member+"/roles/{role}", endpoint{RouteRole, "", true, d.inServer((*Server).setRole)})
	mux.Handle("GET /attachments/{file}/{name}", d.withFaults(RouteDownload, false, http.HandlerFunc(d.download)))
	mux.HandleFunc("GET /ws/", d.serveGateway)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, pattern := mux.Handler(r); pattern == "" || r.URL.Host != "" { // the second is a request to a proxy
			d.violate("there is no %s %s", r.Method, r.RequestURI)
			http.NotFound(w, r)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

func (d *Discord) serve(e endpoint) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		result, refused := d.call(e, r)
		switch {
		case refused != nil:
			if refused.violation {
				d.violate("%s: %s", e.route, refused.message)
			}
			writeJSON(w, refused.status, object{"code": refused.code, "message": refused.message})
		case result == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			writeJSON(w, http.StatusOK, result)
		}
	})
}

func (d *Discord) call(e endpoint, r *http.Request) (any, *refusal) {
	authorization, application := r.Header.Get("Authorization"), r.PathValue("application")
	switch {
	case !userAgent.MatchString(r.UserAgent()):
		return nil, brokenRule(http.StatusForbidden, 40333, "the User-Agent is not a bot's")
	case e.authorized && authorization != "Bot "+Token:
		return nil, brokenRule(http.StatusUnauthorized, 0, "401: Unauthorized").excusedIf(authorization != "")
	case e.authorized && application != "" && application != decimal(applicationID):
		return nil, brokenRule(http.StatusForbidden, 20012, "the application is not the bot's")
	}
	request, refused := readRequest(r, e.operation != "")
	if refused != nil {
		return nil, refused
	}
	if err := d.spec.Check(e.operation, request.payload); err != nil {
		return nil, invalid("%v", err)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return e.handle(request)
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the bot may have hung up
}

func (d *Discord) gatewayURL() string {
	return "ws://" + d.server.Listener.Addr().String() + "/ws"
}

func (d *Discord) gateway(*request) (any, *refusal) {
	return object{"url": d.gatewayURL()}, nil
}

func (d *Discord) gatewayForBot(*request) (any, *refusal) {
	return object{"url": d.gatewayURL(), "shards": d.config.Shards, "session_start_limit": d.hub.startLimit()}, nil
}

func (d *Discord) putCommands(r *request) (any, *refusal) {
	commands, err := rules.ParseCommands(r.payload, d.config.OldRelease)
	if err != nil {
		return nil, invalid("%v", err)
	}
	d.commands = append([]rules.Command{}, commands...)
	return d.commands, nil
}

// download is the CDN.
func (d *Discord) download(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Authorization") != "" {
		d.violate("the token was sent to the CDN")
	}
	id := r.PathValue("file")
	d.mu.Lock()
	data, ok := d.uploads.values[id]
	d.mu.Unlock()
	if !ok || r.URL.Query().Get("hm") != signature(id) {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	_, _ = w.Write(data) // the bot may have hung up
}

package gateway

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/gorilla/websocket"

	"example.com/goldpath/bot/internal/rest"
)

// Close codes that rule out a resume.
const (
	closeBadToken         = 4004
	closeInvalidSequence  = 4007
	closeSessionTimedOut  = 4009
	closeInvalidShard     = 4010
	closeShardingRequired = 4011
	closeInvalidVersion   = 4012
	closeInvalidIntents   = 4013
	closeForbiddenIntents = 4014
)

var fatalCloses = map[int]string{
	closeBadToken: "Discord refused the token: reset it on the Bot page of the developer portal, " +
		"and put the new one in DISCORD_TOKEN or DISCORD_TOKEN_FILE",
	closeInvalidShard:     "Discord refused the shard numbers: check that GOLDPATH_DISCORD_API passes /gateway/bot through unchanged",
	closeInvalidVersion:   "Discord no longer speaks this version of its gateway: upgrade Goldpath",
	closeInvalidIntents:   "Discord does not know the intents that the bot asks for: upgrade Goldpath",
	closeForbiddenIntents: "Discord refused an intent: see which now need enabling on the Bot page of the developer portal, or upgrade Goldpath",
}

// AsFatal says what to do about a refusal that reconnecting cannot fix. For any
// other error it gives nil.
func AsFatal(err error) error {
	if rest.HasStatus(err, http.StatusUnauthorized) {
		return errors.New(fatalCloses[closeBadToken])
	}
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalCloses[closed.Code] != "" {
		return fmt.Errorf("%s (close code %d)", fatalCloses[closed.Code], closed.Code)
	}
	return nil
}

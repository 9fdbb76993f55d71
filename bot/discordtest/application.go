package discordtest

import (
	"maps"

	"example.com/goldpath/bot/discordtest/internal/rules"
)

// ChangeApplication replaces fields of the application, as the developer portal
// would. At first it is set up as the manual says.
func (d *Discord) ChangeApplication(fields map[string]any) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.portal = fields
}

func (d *Discord) getApplication(*request) (any, *refusal) {
	const sendInThreads = 1 << 38
	install := func(permissions Permission, scopes ...string) object {
		return object{"oauth2_install_params": object{"scopes": scopes, "permissions": decimal(permissions)}}
	}
	application := object{
		"id": decimal(applicationID), "name": "Goldpath", "bot_require_code_grant": false, "interactions_endpoint_url": nil,
		"integration_types_config": object{
			"0": install(usualPermissions&^UseExternalApps|sendInThreads, "applications.commands", "bot"),
			"1": install(0, "applications.commands"),
		},
	}
	maps.Copy(application, d.portal)
	if application["integration_types_config"] == nil { // which is optional
		delete(application, "integration_types_config")
	}
	return application, nil
}

func (d *Discord) listCommands(*request) (any, *refusal) {
	return append([]rules.Command{}, d.commands...), nil
}

package router

import "testing"

func site() *Router {
	r := &Router{}
	r.Add("GET", "/", "home")
	r.Add("GET", "/users", "users")
	r.Add("POST", "/users", "signup")
	r.Add("GET", "/users/me", "self")
	r.Add("GET", "/users/me/keys", "own-keys")
	r.Add("GET", "/users/:id", "user")
	r.Add("GET", "/users/:id/keys", "keys")
	r.Add("GET", "/users/:id/repos", "repos")
	r.Add("DELETE", "/users/:id/keys/:key", "revoke")
	return r
}

func expect(t *testing.T, method, path, want string) {
	t.Helper()
	if got := site().Match(method, path); got != want {
		t.Errorf("%s %s: got %q, want %q", method, path, got, want)
	}
}

func TestLiterals(t *testing.T) {
	expect(t, "GET", "/", "home")
	expect(t, "GET", "/users", "users")
	expect(t, "POST", "/users", "signup")
	expect(t, "GET", "/users/", "users")
	expect(t, "GET", "//users", "users")
}

func TestParams(t *testing.T) {
	expect(t, "GET", "/users/7", "user")
	expect(t, "GET", "/users/7/keys", "keys")
	expect(t, "GET", "/users/7/repos", "repos")
	expect(t, "GET", "/users/me/repos", "repos")
	expect(t, "GET", "/users/mel/repos", "repos")
	expect(t, "DELETE", "/users/7/keys/2", "revoke")
	expect(t, "DELETE", "/users/me/keys/2", "revoke")
}

func TestPrecedence(t *testing.T) {
	expect(t, "GET", "/users/me", "self")
	expect(t, "GET", "/users/me/keys", "own-keys")
	expect(t, "GET", "/users/ME", "user")
}

func TestMisses(t *testing.T) {
	expect(t, "PUT", "/users", "")
	expect(t, "GET", "/user", "")
	expect(t, "GET", "/users/7/stars", "")
	expect(t, "GET", "/users/me/stars", "")
	expect(t, "DELETE", "/users/7/keys", "")
}

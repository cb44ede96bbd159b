"""Tables, the store, and the HTTP and WebSocket routes."""

"""What a load balancer and a monitor may ask of a server."""

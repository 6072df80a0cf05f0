"""What any page needs: the secret key, signing, headers, static files, errors and the server."""

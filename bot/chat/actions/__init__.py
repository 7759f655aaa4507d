"""What a command or a click does. An action takes a Request, and answers it or raises a Complaint."""

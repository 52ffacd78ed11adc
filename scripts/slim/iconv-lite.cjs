// Raw-body decodes with this only when given an encoding, and the webhook route takes bytes.

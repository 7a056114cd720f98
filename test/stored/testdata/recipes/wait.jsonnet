function(request) { status: { phase: 'Waiting', message: 'for ever' } }

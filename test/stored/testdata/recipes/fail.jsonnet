function(request) { status: { phase: 'Failed', message: 'on purpose' } }

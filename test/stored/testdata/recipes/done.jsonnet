function(request) { status: { phase: 'Completed', message: 'done' } }
